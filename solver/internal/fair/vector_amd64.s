#include "textflag.h"

// ADD adds the vector at AX to Y0 to Y3.
#define ADD \
	VPADDW (AX), Y0, Y0   \
	VPADDW 32(AX), Y1, Y1 \
	VPADDW 64(AX), Y2, Y2 \
	VPADDW 96(AX), Y3, Y3

// SUM adds up, in Y0 to Y3, the CX vectors that SI lists.
#define SUM \
	VPXOR  Y0, Y0, Y0     \
	VPXOR  Y1, Y1, Y1     \
	VPXOR  Y2, Y2, Y2     \
	VPXOR  Y3, Y3, Y3     \
	JMP    test           \
next:                     \
	MOVQ   (SI)(CX*8), AX \
	ADD                   \
test:                     \
	SUBQ   $1, CX         \
	JGE    next

// func sumAVX2(v *Vector, terms []*Vector)
TEXT ·sumAVX2(SB), NOSPLIT, $0-32
	MOVQ    v+0(FP), DI
	MOVQ    terms_base+8(FP), SI
	MOVQ    terms_len+16(FP), CX
	SUM
	VMOVDQU Y0, (DI)
	VMOVDQU Y1, 32(DI)
	VMOVDQU Y2, 64(DI)
	VMOVDQU Y3, 96(DI)
	VZEROUPPER
	RET

// func respondAVX2(output *Vector, terms []*Vector, n *Network, features []Feature) int32
TEXT ·respondAVX2(SB), NOSPLIT, $0-68
	MOVQ         output+0(FP), DI
	MOVQ         terms_base+8(FP), SI
	MOVQ         terms_len+16(FP), CX
	SUM
	MOVQ         n+32(FP), BX
	MOVQ         features_base+40(FP), SI
	MOVQ         features_len+48(FP), CX
	JMP          more

feature:
	MOVWQZX      (SI)(CX*2), AX
	SHLQ         $7, AX
	ADDQ         BX, AX
	ADD

more:
	SUBQ         $1, CX
	JGE          feature
	VPXOR        Y4, Y4, Y4
	VPMAXSW      Y4, Y0, Y0
	VPMAXSW      Y4, Y1, Y1
	VPMAXSW      Y4, Y2, Y2
	VPMAXSW      Y4, Y3, Y3
	VPMADDWD     (DI), Y0, Y0
	VPMADDWD     32(DI), Y1, Y1
	VPMADDWD     64(DI), Y2, Y2
	VPMADDWD     96(DI), Y3, Y3
	VPADDD       Y1, Y0, Y0
	VPADDD       Y3, Y2, Y2
	VPADDD       Y2, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0x4e, X0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0xb1, X0, X1
	VPADDD       X1, X0, X0
	VMOVD        X0, AX
	MOVL         AX, ret+64(FP)
	VZEROUPPER
	RET
