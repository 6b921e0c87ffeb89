#include "go_asm.h"
#include "textflag.h"

// GATE sets a register to eight of the slopes at DX, or to zero (Y14) for each unit at SI that is.
#define GATE(offset, to) \
	VCMPPS $1, offset(SI), Y14, to; \
	VANDPS offset(DX), to, to

// BUMP adds a register to memory at AX.
#define BUMP(from, offset) \
	VADDPS  offset(AX), from, Y8; \
	VMOVUPS Y8, offset(AX)

// func gateAVX2(gated, total, slope, units *rating.Vector)
TEXT ·gateAVX2(SB), NOSPLIT, $0-32
	MOVQ   gated+0(FP), DI
	MOVQ   total+8(FP), AX
	MOVQ   slope+16(FP), DX
	MOVQ   units+24(FP), SI
	VXORPS Y14, Y14, Y14
	MOVQ   $4, CX

eight:
	GATE(0, Y0)
	VMOVUPS Y0, (DI)
	VMOVUPS (SI), Y0
	BUMP(Y0, 0)
	ADDQ    $32, AX
	ADDQ    $32, DX
	ADDQ    $32, SI
	ADDQ    $32, DI
	DECQ    CX
	JNZ     eight
	VZEROUPPER
	RET

// BACK does eight numbers of one row of each matrix.
#define BACK(offset, toColumn, toPool) \
	VMOVUPS     offset(AX), Y8;    \
	VFMADD231PS toColumn, Y12, Y8; \
	VMOVUPS     Y8, offset(AX);    \
	VFMADD231PS offset(BX), Y13, toPool

// func mixBackAVX2(gradient, unmix *matrix, pool, toColumn, toPool *rating.Vector)
TEXT ·mixBackAVX2(SB), NOSPLIT, $0-40
	MOVQ    gradient+0(FP), AX
	MOVQ    unmix+8(FP), BX
	MOVQ    pool+16(FP), SI
	MOVQ    toColumn+24(FP), DX
	MOVQ    toPool+32(FP), DI
	VMOVUPS (DX), Y0
	VMOVUPS 32(DX), Y1
	VMOVUPS 64(DX), Y2
	VMOVUPS 96(DX), Y3
	VXORPS  Y4, Y4, Y4
	VXORPS  Y5, Y5, Y5
	VXORPS  Y6, Y6, Y6
	VXORPS  Y7, Y7, Y7
	XORQ    CX, CX

row:
	VBROADCASTSS (SI)(CX*4), Y12
	VBROADCASTSS (DX)(CX*4), Y13
	BACK(0, Y0, Y4)
	BACK(32, Y1, Y5)
	BACK(64, Y2, Y6)
	BACK(96, Y3, Y7)
	ADDQ         $128, AX
	ADDQ         $128, BX
	INCQ         CX
	CMPQ         CX, $32
	JLT          row

	VMOVUPS Y4, (DI)
	VMOVUPS Y5, 32(DI)
	VMOVUPS Y6, 64(DI)
	VMOVUPS Y7, 96(DI)
	VZEROUPPER
	RET

// func scatterAVX2(table *rating.Vector, patterns *uint16, each int, units *rating.Vector, count int, slope *rating.Vector)
TEXT ·scatterAVX2(SB), NOSPLIT, $0-48
	MOVQ   table+0(FP), BX
	MOVQ   patterns+8(FP), DI
	MOVQ   units+24(FP), SI
	MOVQ   count+32(FP), R8
	MOVQ   slope+40(FP), DX
	VXORPS Y14, Y14, Y14

vector:
	GATE(0, Y0)
	GATE(32, Y1)
	GATE(64, Y2)
	GATE(96, Y3)
	MOVQ each+16(FP), CX

pattern:
	MOVWLZX (DI), AX
	SHLQ    $7, AX
	ADDQ    BX, AX
	BUMP(Y0, 0)
	BUMP(Y1, 32)
	BUMP(Y2, 64)
	BUMP(Y3, 96)
	ADDQ    $2, DI
	DECQ    CX
	JNZ     pattern

	ADDQ $128, SI
	DECQ R8
	JNZ  vector
	VZEROUPPER
	RET

// func adamAVX2(weights, gradient, mean, square *float32, count int, u *update)
TEXT ·adamAVX2(SB), NOSPLIT, $0-48
	MOVQ         weights+0(FP), DI
	MOVQ         gradient+8(FP), SI
	MOVQ         mean+16(FP), BX
	MOVQ         square+24(FP), DX
	MOVQ         u+40(FP), AX
	VBROADCASTSS update_rate(AX), Y8
	VBROADCASTSS update_meanShare(AX), Y9
	VBROADCASTSS update_squareShare(AX), Y10
	VBROADCASTSS update_trickle(AX), Y11
	VBROADCASTSS update_floor(AX), Y12
	VBROADCASTSS update_retained(AX), Y13
	VXORPS       Y14, Y14, Y14
	XORQ         CX, CX

eight:
	VADDPS       (SI)(CX*4), Y11, Y0
	VMOVUPS      Y14, (SI)(CX*4)
	VMOVUPS      (BX)(CX*4), Y1
	VSUBPS       Y1, Y0, Y3
	VFMADD231PS  Y9, Y3, Y1
	VMOVUPS      Y1, (BX)(CX*4)
	VMOVUPS      (DX)(CX*4), Y2
	VFMADD213PS  Y12, Y0, Y0
	VSUBPS       Y2, Y0, Y0
	VFMADD231PS  Y10, Y0, Y2
	VMOVUPS      Y2, (DX)(CX*4)
	VSQRTPS      Y2, Y2
	VDIVPS       Y2, Y1, Y1
	VMULPS       (DI)(CX*4), Y13, Y0
	VFNMADD231PS Y8, Y1, Y0
	VMOVUPS      Y0, (DI)(CX*4)
	ADDQ         $8, CX
	CMPQ         CX, count+32(FP)
	JLT          eight
	VZEROUPPER
	RET
