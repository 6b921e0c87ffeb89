#include "textflag.h"

// EACH does something to the eight registers that hold a row, with their offsets in it.
#define EACH(DO) DO(0, Y0); DO(32, Y1); DO(64, Y2); DO(96, Y3); DO(128, Y4); DO(160, Y5); DO(192, Y6); DO(224, Y7)

#define ZERO(at, Y) VXORPS Y, Y, Y
#define LOAD(at, Y) VMOVUPS at(DI), Y
#define STORE(at, Y) VMOVUPS Y, at(DI)
#define ADD(at, Y) VADDPS at(AX), Y, Y
#define NUDGE(at, Y) VMULPS Y, Y8, Y9; VADDPS at(AX), Y9, Y9; VMOVUPS Y9, at(AX)

// func gatherAVX2(total *row, from *rows, features []fair.Feature)
TEXT ·gatherAVX2(SB), NOSPLIT, $0-40
	MOVQ total+0(FP), DI
	MOVQ from+8(FP), BX
	MOVQ features_base+16(FP), SI
	MOVQ features_len+24(FP), CX
	EACH(ZERO)
	JMP  test

next:
	MOVWQZX (SI), AX
	ADDQ    $2, SI
	SHLQ    $8, AX
	ADDQ    BX, AX
	EACH(ADD)

test:
	SUBQ $1, CX
	JGE  next
	EACH(STORE)
	VZEROUPPER
	RET

// func scatterAVX2(step *row, to *rows, features []fair.Feature, rates *[fair.Features]float32)
TEXT ·scatterAVX2(SB), NOSPLIT, $0-48
	MOVQ step+0(FP), DI
	MOVQ to+8(FP), BX
	MOVQ features_base+16(FP), SI
	MOVQ features_len+24(FP), CX
	MOVQ rates+40(FP), DX
	EACH(LOAD)
	JMP  test

next:
	MOVWQZX      (SI), AX
	ADDQ         $2, SI
	VBROADCASTSS (DX)(AX*4), Y8
	SHLQ         $8, AX
	ADDQ         BX, AX
	EACH(NUDGE)

test:
	SUBQ $1, CX
	JGE  next
	VZEROUPPER
	RET
