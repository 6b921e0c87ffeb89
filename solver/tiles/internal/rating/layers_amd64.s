// The functions of layers.go in AVX2. A Row is two registers of int16s, and a sum two of int32s.

#include "go_asm.h"
#include "textflag.h"

// The offset of Weights.Outline, which follows the tiles' weights. A generic type's are not in go_asm.h.
#define OUTLINE (Network_Weights+2*const_Width*const_TilePatterns)

#define FIRST(from, to) VMOVDQU from, to
#define NEXT(from, to)  VPADDW from, to, to

// PAIR takes the Rows at BX of the two patterns at an offset from SI, into Y0 and Y1, and Y2 and Y3.
#define PAIR(offset, take) \
	MOVWLZX (offset)(SI), AX;   \
	MOVWLZX (offset+2)(SI), DX; \
	SHLL    $6, AX;            \
	SHLL    $6, DX;            \
	take((BX)(AX*1), Y0);      \
	take(32(BX)(AX*1), Y1);    \
	take((BX)(DX*1), Y2);      \
	take(32(BX)(DX*1), Y3)

// WIDEN turns sixteen of the outline's sums into two registers, at the scale of a product.
#define WIDEN(x, low, z, high) \
	VEXTRACTI128 $1, low, z;                  \
	VPMOVSXWD    x, low;                      \
	VPMOVSXWD    z, high;                     \
	VPSLLD       $const_columnBits, low, low; \
	VPSLLD       $const_columnBits, high, high

// TIMES adds to two registers the pair of inputs in Y12 times the weights at an offset from SI.
#define TIMES(offset, a, b) \
	VPMADDWD offset(SI), Y12, Y4;      \
	VPMADDWD (offset+32)(SI), Y12, Y5; \
	VPADDD   Y4, a, a;                 \
	VPADDD   Y5, b, b

// ROUNDED is the function rounded, from a and b into a. Packing interleaves their halves.
#define ROUNDED(bits, a, b) \
	VPSLLD    $(bits-1), Y13, Y4; \
	VPADDD    Y4, a, a;           \
	VPADDD    Y4, b, b;           \
	VPSRAD    $(bits), a, a;      \
	VPSRAD    $(bits), b, b;      \
	VPACKSSDW b, a, a;            \
	VPERMQ    $0xd8, a, a

// func weighAVX2(w *Network, t *Trace, term *Term)
TEXT ·weighAVX2(SB), NOSPLIT, $0-24
	MOVQ  w+0(FP), R8
	MOVQ  t+8(FP), R9
	VPXOR Y14, Y14, Y14

	LEAQ Network_Weights(R8), BX
	LEAQ (Trace_Pattern+Pattern_Tiles)(R9), SI
	LEAQ Trace_Tiles(R9), DI
	MOVQ (Trace_Pattern+Pattern_Height)(R9), CX
	VPXOR Y8, Y8, Y8
	VPXOR Y9, Y9, Y9

tile:
	PAIR(0, FIRST)
	PAIR(256, NEXT)
	PAIR(512, NEXT)
	PAIR(768, NEXT)
	PAIR(1024, NEXT)
	PAIR(1280, NEXT)
	VPADDW   Y2, Y0, Y0
	VPADDW   Y3, Y1, Y1
	VPMAXSW  Y14, Y0, Y0
	VPMAXSW  Y14, Y1, Y1
	VMOVDQU  Y0, (DI)
	VMOVDQU  Y1, 32(DI)
	VPADDUSW Y0, Y8, Y8
	VPADDUSW Y1, Y9, Y9
	ADDQ     $4, SI
	ADDQ     $64, DI
	DECQ     CX
	JNZ      tile

	LEAQ    Trace_Pool(R9), DI
	VPSRLW  $(const_tileBits-const_columnBits), Y8, Y8
	VPSRLW  $(const_tileBits-const_columnBits), Y9, Y9
	VMOVDQU Y8, (DI)
	VMOVDQU Y9, 32(DI)

	LEAQ   OUTLINE(R8), BX
	LEAQ   (Trace_Pattern+Pattern_Outline)(R9), SI
	PAIR(0, FIRST)
	PAIR(4, NEXT)
	VPADDW Y2, Y0, Y0
	VPADDW Y3, Y1, Y2
	WIDEN(X0, Y0, X1, Y1)
	WIDEN(X2, Y2, X3, Y3)
	LEAQ   Network_mixPairs(R8), SI
	MOVQ   $(const_Width/4), CX

mix:
	VPBROADCASTD (DI), Y12;  TIMES(0, Y0, Y1);   TIMES(64, Y2, Y3)
	VPBROADCASTD 4(DI), Y12; TIMES(128, Y0, Y1); TIMES(192, Y2, Y3)
	ADDQ $8, DI
	ADDQ $256, SI
	DECQ CX
	JNZ  mix

	VPCMPEQD Y13, Y13, Y13
	VPSRLD   $31, Y13, Y13 // ones
	ROUNDED(const_weightBits, Y0, Y1)
	ROUNDED(const_weightBits, Y2, Y3)
	VPMAXSW  Y14, Y0, Y0
	VPMAXSW  Y14, Y2, Y2
	LEAQ     Trace_Column(R9), DI
	VMOVDQU  Y0, (DI)
	VMOVDQU  Y2, 32(DI)
	VPXOR    Y0, Y0, Y0
	VPXOR    Y1, Y1, Y1
	LEAQ     Network_projectPairs(R8), SI
	MOVQ     $(const_Width/4), CX

project:
	VPBROADCASTD (DI), Y12;  TIMES(0, Y0, Y1)
	VPBROADCASTD 4(DI), Y12; TIMES(64, Y0, Y1)
	ADDQ $8, DI
	ADDQ $128, SI
	DECQ CX
	JNZ  project

	ROUNDED(const_columnBits+const_weightBits-const_termBits, Y0, Y1)
	MOVQ         term+16(FP), DI
	VPBROADCASTD Term_key(DI), Y1
	VPBLENDD     $0x80, Y1, Y0, Y0
	VMOVDQU      Y0, (DI)
	VZEROUPPER
	RET

// TERM adds the Term at SI to the sum in Y0 and Y1, and steps to the next.
#define TERM \
	VPMOVSXWD (SI), Y2;   \
	VPMOVSXWD 16(SI), Y3; \
	VPADDD    Y2, Y0, Y0; \
	VPADDD    Y3, Y1, Y1; \
	ADDQ      $Term__size, SI

// func accumulateAVX2(sums []sum, terms []Term)
TEXT ·accumulateAVX2(SB), NOSPLIT, $0-48
	MOVQ    sums_base+0(FP), DI
	MOVQ    terms_base+24(FP), SI
	MOVQ    terms_len+32(FP), CX
	VMOVDQU (DI), Y0
	VMOVDQU 32(DI), Y1
	JMP     more

term:
	TERM
	ADDQ    $64, DI
	VMOVDQU Y0, (DI)
	VMOVDQU Y1, 32(DI)

more:
	DECQ CX
	JGE  term
	VZEROUPPER
	RET

#define PART(operation, offset) \
	MOVQ      offset(DI), AX; \
	operation (AX), Y0, Y0;   \
	operation 32(AX), Y1, Y1

// PRODUCTS sets units to four sums, each of two units times their worths, in 64 bits.
#define PRODUCTS(units, worths) \
	VPMULDQ worths, units, Y4;    \
	VPSRLQ  $32, units, units;    \
	VPSRLQ  $32, worths, worths;  \
	VPMULDQ worths, units, units; \
	VPADDQ  Y4, units, units

// func outputAVX2(w *Network, c *change) int64
TEXT ·outputAVX2(SB), NOSPLIT, $0-24
	MOVQ  c+8(FP), DI
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	PART(VPADDD, (change_plus+0))
	PART(VPADDD, (change_plus+8))
	PART(VPADDD, (change_plus+16))
	PART(VPADDD, (change_plus+24))
	PART(VPSUBD, (change_minus+0))
	PART(VPSUBD, (change_minus+8))
	MOVQ  change_terms(DI), SI
	MOVQ  (change_terms+8)(DI), CX
	JMP   more

term:
	TERM

more:
	DECQ CX
	JGE  term

	VPXOR     Y2, Y2, Y2
	VPMAXSD   Y2, Y1, Y1
	VPMAXSD   Y2, Y0, Y2
	VPBLENDD  $((1<<const_LinearUnits)-1), Y0, Y2, Y0

	MOVQ         w+0(FP), SI
	VMOVDQU      Network_outBase(SI), Y2
	VMOVDQU      (Network_outBase+32)(SI), Y3
	VPBROADCASTD change_counts(DI), Y12
	TIMES(Network_outPairs, Y2, Y3)
	PRODUCTS(Y0, Y2)
	PRODUCTS(Y1, Y3)
	VPADDQ       Y1, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDQ       X1, X0, X0
	VPSRLDQ      $8, X0, X1
	VPADDQ       X1, X0, X0
	VMOVQ        X0, ret+16(FP)
	VZEROUPPER
	RET
