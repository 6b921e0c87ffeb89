#include "go_asm.h"
#include "textflag.h"

// BUMP adds a register to memory at AX.
#define BUMP(from, offset) \
	VADDPS  offset(AX), from, Y8; \
	VMOVUPS Y8, offset(AX)

// BACK does eight numbers of one row of each matrix.
#define BACK(offset, toOut, toIn) \
	VMOVUPS     offset(AX), Y8;    \
	VFMADD231PS toOut, Y12, Y8; \
	VMOVUPS     Y8, offset(AX);    \
	VFMADD231PS offset(BX), Y13, toIn

// func backOneLayerAVX2(gradient, transpose *matrix, in, toOut, toIn *vector)
TEXT ·backOneLayerAVX2(SB), NOSPLIT, $0-40
	MOVQ    gradient+0(FP), AX
	MOVQ    transpose+8(FP), BX
	MOVQ    in+16(FP), SI
	MOVQ    toOut+24(FP), DX
	MOVQ    toIn+32(FP), DI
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

// GATE sets a register to eight of the slopes at DX, or to zero (Y14) for each unit at SI that is.
#define GATE(n, to) \
	VPMOVSXWD (16*n)(SI), to; \
	VPCMPGTD  Y14, to, to;    \
	VPAND     (32*n)(DX), to, to

// SCATTER adds Y0 to Y3 to the Vector that a pattern picks.
#define SCATTER(pattern) \
	MOVWLZX pattern, AX; \
	SHLQ    $7, AX;      \
	ADDQ    BX, AX;      \
	BUMP(Y0, 0);         \
	BUMP(Y1, 32);        \
	BUMP(Y2, 64);        \
	BUMP(Y3, 96)

// func backToTilesAVX2(gradient *tileTable, patterns *[2]uint16, tiles []rating.Row, toPool *vector)
TEXT ·backToTilesAVX2(SB), NOSPLIT, $0-48
	MOVQ   gradient+0(FP), BX
	MOVQ   patterns+8(FP), DI
	MOVQ   tiles_base+16(FP), SI
	MOVQ   tiles_len+24(FP), R8
	MOVQ   toPool+40(FP), DX
	VXORPS Y14, Y14, Y14

tile:
	GATE(0, Y0)
	GATE(1, Y1)
	GATE(2, Y2)
	GATE(3, Y3)
	XORQ CX, CX

pair:
	SCATTER((DI)(CX*1))
	SCATTER(2(DI)(CX*1))
	ADDQ $256, CX
	CMPQ CX, $(256*const_pairs)
	JLT  pair

	ADDQ $4, DI
	ADDQ $64, SI
	DECQ R8
	JNZ  tile
	VZEROUPPER
	RET

// func addVectorsAVX2(to, from []vector)
TEXT ·addVectorsAVX2(SB), NOSPLIT, $0-48
	MOVQ to_base+0(FP), AX
	MOVQ to_len+8(FP), CX
	MOVQ from_base+24(FP), SI

vector:
	VMOVUPS (SI), Y0;   BUMP(Y0, 0)
	VMOVUPS 32(SI), Y0; BUMP(Y0, 32)
	VMOVUPS 64(SI), Y0; BUMP(Y0, 64)
	VMOVUPS 96(SI), Y0; BUMP(Y0, 96)
	ADDQ    $128, AX
	ADDQ    $128, SI
	DECQ    CX
	JNZ     vector
	VZEROUPPER
	RET

// func roundAVX2(to []int16, from []float32, scale float32)
TEXT ·roundAVX2(SB), NOSPLIT, $0-52
	MOVQ         to_base+0(FP), DI
	MOVQ         to_len+8(FP), CX
	MOVQ         from_base+24(FP), SI
	VBROADCASTSS scale+48(FP), Y2
	SHRQ         $4, CX

sixteen:
	VMULPS    (SI), Y2, Y0
	VMULPS    32(SI), Y2, Y1
	VCVTPS2DQ Y0, Y0
	VCVTPS2DQ Y1, Y1
	VPACKSSDW Y1, Y0, Y0
	VPERMQ    $0xd8, Y0, Y0 // packing interleaves the halves
	VMOVDQU   Y0, (DI)
	ADDQ      $64, SI
	ADDQ      $32, DI
	DECQ      CX
	JNZ       sixteen
	VZEROUPPER
	RET

// func adamAVX2(weights, gradient, mean, square []float32, u *update)
TEXT ·adamAVX2(SB), NOSPLIT, $0-104
	MOVQ         weights_base+0(FP), DI
	MOVQ         gradient_base+24(FP), SI
	MOVQ         mean_base+48(FP), BX
	MOVQ         square_base+72(FP), DX
	MOVQ         u+96(FP), AX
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
	CMPQ         CX, weights_len+8(FP)
	JLT          eight
	VZEROUPPER
	RET
