// The functions of layers.go in AVX2. A Vector is four registers, and a Row or a Head two.

#include "go_asm.h"
#include "textflag.h"

// ROW points AX at the Vector of a table that a 16-bit pattern picks.
#define ROW(pattern, table) \
	MOVWLZX pattern, AX; \
	SHLQ    $7, AX;      \
	ADDQ    table, AX

#define LOAD(p, a, b, c, d) \
	VMOVUPS (p), a;   \
	VMOVUPS 32(p), b; \
	VMOVUPS 64(p), c; \
	VMOVUPS 96(p), d

#define STORE(a, b, c, d, p) \
	VMOVUPS a, (p);   \
	VMOVUPS b, 32(p); \
	VMOVUPS c, 64(p); \
	VMOVUPS d, 96(p)

#define ADD(p, a, b, c, d) \
	VADDPS (p), a, a;   \
	VADDPS 32(p), b, b; \
	VADDPS 64(p), c, c; \
	VADDPS 96(p), d, d

#define ZERO(a, b, c, d) \
	VXORPS a, a, a; \
	VXORPS b, b, b; \
	VXORPS c, c, c; \
	VXORPS d, d, d

// RECTIFY sets Y0 to Y3 to their sum with Y4 to Y7, or zero if that is more.
#define RECTIFY \
	VADDPS Y4, Y0, Y0;  \
	VADDPS Y5, Y1, Y1;  \
	VADDPS Y6, Y2, Y2;  \
	VADDPS Y7, Y3, Y3;  \
	VMAXPS Y14, Y0, Y0; \
	VMAXPS Y14, Y1, Y1; \
	VMAXPS Y14, Y2, Y2; \
	VMAXPS Y14, Y3, Y3

// TIMES adds to two registers the input in Y12 times the weights at an offset from SI.
#define TIMES(offset, a, b) \
	VFMADD231PS offset(SI), Y12, a; \
	VFMADD231PS (offset+32)(SI), Y12, b

#define FIRST(from, to) VMOVDQU from, to
#define NEXT(from, to)  VPADDW from, to, to

// PAIR takes the Rows of a pair of the tile's patterns into Y0 and Y1, and Y2 and Y3.
#define PAIR(n, take) \
	MOVWLZX (256*n)(SI), AX;   \
	MOVWLZX (256*n+2)(SI), DX; \
	SHLL    $6, AX;            \
	SHLL    $6, DX;            \
	take((BX)(AX*1), Y0);      \
	take(32(BX)(AX*1), Y1);    \
	take((BX)(DX*1), Y2);      \
	take(32(BX)(DX*1), Y3)

// WIDEN turns sixteen integers into two registers of floats, in units of Y12.
#define WIDEN(x, low, z, high) \
	VEXTRACTI128 $1, low, z;    \
	VPMOVZXWD    x, low;        \
	VPMOVZXWD    z, high;       \
	VCVTDQ2PS    low, low;      \
	VCVTDQ2PS    high, high;    \
	VMULPS       Y12, low, low; \
	VMULPS       Y12, high, high

// tileUnit is 1/TileScale.
DATA tileUnit<>(SB)/4, $0.0009765625
GLOBL tileUnit<>(SB), RODATA, $4

// func weighAVX2(w *Network, t *Trace, term *Term)
TEXT ·weighAVX2(SB), NOSPLIT, $0-24
	MOVQ   w+0(FP), R8
	MOVQ   t+8(FP), R9
	VXORPS Y14, Y14, Y14

	LEAQ Network_Tile(R8), BX
	LEAQ (Trace_Pattern+Pattern_Tiles)(R9), SI
	LEAQ Trace_Tiles(R9), DI
	MOVQ (Trace_Pattern+Pattern_Height)(R9), CX
	ZERO(Y8, Y9, Y10, Y11)

tile:
	PAIR(0, FIRST)
	PAIR(1, NEXT)
	PAIR(2, NEXT)
	PAIR(3, NEXT)
	PAIR(4, NEXT)
	PAIR(5, NEXT)
	VPADDW   Y2, Y0, Y0
	VPADDW   Y3, Y1, Y1
	VPMAXSW  Y14, Y0, Y0
	VPMAXSW  Y14, Y1, Y1
	VMOVDQU  Y0, (DI)
	VMOVDQU  Y1, 32(DI)
	VPADDUSW Y0, Y8, Y8
	VPADDUSW Y1, Y10, Y10
	ADDQ     $4, SI
	ADDQ     $64, DI
	DECQ     CX
	JNZ      tile

	VBROADCASTSS tileUnit<>(SB), Y12
	WIDEN(X8, Y8, X9, Y9)
	WIDEN(X10, Y10, X11, Y11)

	LEAQ Trace_Pool(R9), DI
	STORE(Y8, Y9, Y10, Y11, DI)
	LEAQ (Network_Upper+Upper_Outline)(R8), BX
	LEAQ (Trace_Pattern+Pattern_Outline)(R9), SI
	ROW(0(SI), BX); LOAD(AX, Y0, Y1, Y2, Y3)
	ROW(2(SI), BX); LOAD(AX, Y4, Y5, Y6, Y7)
	ROW(4(SI), BX); ADD(AX, Y0, Y1, Y2, Y3)
	ROW(6(SI), BX); ADD(AX, Y4, Y5, Y6, Y7)
	LEAQ (Network_Upper+Upper_Mix)(R8), SI
	MOVQ $(const_Width/2), CX

	// Inputs take turns at sets of registers, to hide the latency of each sum.
mix:
	VBROADCASTSS (DI), Y12;  TIMES(0, Y0, Y1);   TIMES(64, Y2, Y3)
	VBROADCASTSS 4(DI), Y12; TIMES(128, Y4, Y5); TIMES(192, Y6, Y7)
	ADDQ $8, DI
	ADDQ $256, SI
	DECQ CX
	JNZ  mix

	RECTIFY
	LEAQ Trace_Column(R9), DI
	STORE(Y0, Y1, Y2, Y3, DI)
	ZERO(Y0, Y1, Y2, Y3)
	ZERO(Y4, Y5, Y6, Y7)
	LEAQ (Network_Upper+Upper_Project)(R8), SI
	MOVQ $(const_Width/4), CX

project:
	VBROADCASTSS (DI), Y12;   TIMES(0, Y0, Y1)
	VBROADCASTSS 4(DI), Y12;  TIMES(64, Y2, Y3)
	VBROADCASTSS 8(DI), Y12;  TIMES(128, Y4, Y5)
	VBROADCASTSS 12(DI), Y12; TIMES(192, Y6, Y7)
	ADDQ $16, DI
	ADDQ $256, SI
	DECQ CX
	JNZ  project

	VADDPS       Y2, Y0, Y0
	VADDPS       Y3, Y1, Y1
	VADDPS       Y6, Y4, Y4
	VADDPS       Y7, Y5, Y5
	VADDPS       Y4, Y0, Y0
	VADDPS       Y5, Y1, Y1
	MOVL         $const_TermScale, AX
	VCVTSI2SSL   AX, X14, X12
	VBROADCASTSS X12, Y12
	VMULPS       Y12, Y0, Y0
	VMULPS       Y12, Y1, Y1
	VCVTPS2DQ    Y0, Y0
	VCVTPS2DQ    Y1, Y1
	VPACKSSDW    Y1, Y0, Y0
	VPERMQ       $0xd8, Y0, Y0 // packing interleaves the halves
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

// func outputAVX2(w *Network, c *change) float32
TEXT ·outputAVX2(SB), NOSPLIT, $0-20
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
	VCVTDQ2PS Y0, Y0
	VCVTDQ2PS Y1, Y1

	MOVQ         w+0(FP), SI
	ADDQ         $(Network_Upper+Upper_Out), SI
	VMOVUPS      (SI), Y2
	VMOVUPS      32(SI), Y3
	VBROADCASTSS change_primes(DI), Y12;  TIMES(64, Y2, Y3)
	VBROADCASTSS change_seconds(DI), Y12; TIMES(128, Y2, Y3)
	VMULPS       Y2, Y0, Y0
	VFMADD231PS  Y3, Y1, Y0
	VEXTRACTF128 $1, Y0, X1
	VADDPS       X1, X0, X0
	VMOVHLPS     X0, X0, X1
	VADDPS       X1, X0, X0
	VMOVSHDUP    X0, X1
	VADDSS       X1, X0, X0
	VMOVSS       X0, ret+16(FP)
	VZEROUPPER
	RET
