// The patterns of tiles.go in AVX2, for eight rows at a time.
//
// First come tables with a lane for each role, which hold that role's masks. Each
// row then picks its own role's lane.

#include "go_asm.h"
#include "textflag.h"

// The frame. Each of the first three has a register for each column of the trio.
#define OWN     0
#define PARTED  96
#define CEILING 192
#define COUNTS  288

#define LEFT   0
#define MIDDLE 1
#define RIGHT  2

#define PLANE(column, n) (trio_columns+32*column+8*n)(SI)
#define PRIMES(column)   (trio_primes+8*column)(SI)
#define LOOSE(column)    (trio_loose+8*column)(SI)
#define AT(part, column) (part+32*column)(SP)
#define C(name)          name(DX)

#define ROW     Y15
#define ROLE    Y14
#define KIND    Y13
#define NIBBLES Y12
#define BELOW   Y11
#define FLOOR   Y10
#define ONE     Y9

// COUNT sets each lane of x to its number of bits. It spoils Y8.
#define COUNT(x) \
	VPSRLW     $4, x, Y8;                           \
	VPAND      C(laneConstants_lowNibbles), x, x;   \
	VPAND      C(laneConstants_lowNibbles), Y8, Y8; \
	VPSHUFB    x, NIBBLES, x;                       \
	VPSHUFB    Y8, NIBBLES, Y8;                     \
	VPADDB     Y8, x, x;                            \
	VPMADDUBSW C(laneConstants_byteOnes), x, x;     \
	VPMADDWD   C(laneConstants_wordOnes), x, x

#define COUNT_BELOW(mask, x) \
	VPBROADCASTD mask, x;     \
	VPAND        BELOW, x, x; \
	COUNT(x)

// BY_ROLE turns three planes, in Y0 to Y2, into the masks of each role, in Y0.
#define BY_ROLE \
	VPXOR  (laneConstants_plane+0)(DX), Y0, Y0;   \
	VPXOR  (laneConstants_plane+32)(DX), Y1, Y1;  \
	VPXOR  (laneConstants_plane+64)(DX), Y2, Y2;  \
	VPOR   Y1, Y0, Y0;                            \
	VPOR   Y2, Y0, Y0;                            \
	VPXOR  (laneConstants_stairs+32)(DX), Y0, Y0; \
	VPSLLD $const_reach, Y0, Y0

// PART spreads over a register the rows in AX of a plane, packed together.
#define PART(plane, x, y) \
	MOVL         plane, BX;  \
	PEXTL        AX, BX, BX; \
	VMOVD        BX, x;      \
	VPBROADCASTD x, y

// TABLES fills in a column's tables, and leaves its own masks in a register. The mask for PART
// leaves out the empty rows too, since some processors take longer for each bit in it.
#define TABLES(column, own) \
	VPBROADCASTD PLANE(column, 0), Y0;   \
	VPBROADCASTD PLANE(column, 1), Y1;   \
	VPBROADCASTD PLANE(column, 2), Y2;   \
	BY_ROLE;                             \
	VMOVDQU      Y0, AT(OWN, column);    \
	VMOVDQA      Y0, own;                \
	MOVL         PRIMES(column), AX;     \
	PEXTL        AX, AX, CX;             \
	SHLL         $const_reach, CX;       \
	MOVL         PLANE(column, 1), AX;   \
	ORL          PLANE(column, 2), AX;   \
	PART(PLANE(column, 0), X0, Y0);      \
	PART(PLANE(column, 1), X1, Y1);      \
	PART(PLANE(column, 2), X2, Y2);      \
	BY_ROLE;                             \
	VMOVD        CX, X1;                 \
	VPBROADCASTD X1, Y1;                 \
	VPBLENDD     $2, Y1, Y0, Y0;         \
	VMOVDQU      Y0, AT(PARTED, column)

// DROP takes the lowest prime tile out of Y0 and Y1, in the lanes from n up.
#define DROP(n) \
	VPADDD (laneConstants_stairs+32-4*n)(DX), Y0, Y2; \
	VPADDD (laneConstants_stairs+32-4*n)(DX), Y1, Y3; \
	VPAND  Y2, Y0, Y0;                                \
	VPAND  Y3, Y1, Y1

#define SET_CEILING(primes, column) \
	VPSUBD  ONE, primes, Y2;      \
	VPANDN  Y2, primes, Y2;       \
	VPSLLD  $const_reach, Y2, Y2; \
	VMOVDQU Y2, AT(CEILING, column)

// ABSENT sets a register to the set of roles whose mask in x is empty. Y0 must be zero.
#define ABSENT(x, to) \
	VPCMPEQD  Y0, x, Y1; \
	VMOVMSKPS Y1, to

// PICK sets x to a column's masks of some roles, shifted by some rows.
#define PICK(part, column, roles, rows, x) \
	VPERMD  AT(part, column), roles, x; \
	VPSRLVD rows, x, x

// AROUND sets x to the eight cells round the rows, given the rows plus 2. It spoils Y2 and Y3.
#define AROUND(part, roles, rows, x) \
	PICK(part, LEFT, roles, rows, x);    \
	VPAND  C(laneConstants_n7), x, x;    \
	PICK(part, RIGHT, roles, rows, Y2);  \
	VPAND  C(laneConstants_n7), Y2, Y2;  \
	VPSLLD $3, Y2, Y2;                   \
	VPOR   Y2, x, x;                     \
	PICK(part, MIDDLE, roles, rows, Y2); \
	VPAND  C(laneConstants_n4), Y2, Y3;  \
	VPAND  ONE, Y2, Y2;                  \
	VPSLLD $5, Y3, Y3;                   \
	VPSLLD $6, Y2, Y2;                   \
	VPOR   Y3, x, x;                     \
	VPOR   Y2, x, x

// STORE writes the patterns in Y0 and Y1 as a pair.
#define STORE(pair) \
	VPSLLD  $16, Y1, Y1;                                \
	VPADDD  KIND, Y0, Y0;                               \
	VPADDD  (laneConstants_tables+32*pair)(DX), Y1, Y1; \
	VPADDD  Y1, Y0, Y0;                                 \
	VMOVDQU Y0, (Pattern_Tiles+256*pair)(DI)

// SOME adds to a register one bit, which says whether Y3 has any.
#define SOME(bit, to) \
	VPMINUD ONE, Y3, Y3;  \
	VPSLLD  $bit, Y3, Y3; \
	VPADDD  Y3, to, to

// SIDE sets fall, and adds the number of matches to Y7 at a bit. Y6 has the rows from the floor up.
#define SIDE(column, fall, bit) \
	COUNT_BELOW(PRIMES(column), fall);       \
	VPADDD   C(laneConstants_n2), fall, fall; \
	VPSUBUSW FLOOR, fall, fall;              \
	VPMINUD  C(laneConstants_n3), fall, fall; \
	COUNT_BELOW(LOOSE(column), Y3);          \
	VPMINUD  C(laneConstants_n3), Y3, Y3;    \
	VPSLLD   $2, Y3, Y3;                     \
	VPADDD   Y3, fall, fall;                 \
	VPERMD   AT(OWN, column), ROLE, Y4;      \
	VPAND    Y6, Y4, Y4;                     \
	VPAND    AT(CEILING, column), Y4, Y4;    \
	VPSRLVD  ROW, Y4, Y5;                    \
	VPAND    C(laneConstants_n112), Y5, Y3;  \
	SOME(4, fall);                           \
	VPSRLD   $7, Y5, Y3;                     \
	SOME(5, fall);                           \
	VPAND    C(laneConstants_n7), Y5, Y3;    \
	SOME(6, fall);                           \
	VPAND    BELOW, Y4, Y3;                  \
	SOME(7, fall);                           \
	VMOVDQA  Y4, Y3;                         \
	SOME(bit, Y7);                           \
	VPSUBD   ONE, Y4, Y3;                    \
	VPAND    Y4, Y3, Y3;                     \
	SOME(bit, Y7)

// BIT sets x to each row's bit of a mask.
#define BIT(mask, x) \
	VPBROADCASTD mask, x;   \
	VPSRLVD      ROW, x, x; \
	VPAND        ONE, x, x

// func setTilesAVX2(p *Pattern, t *trio, c *laneConstants) uint32
TEXT ·setTilesAVX2(SB), NOSPLIT, $320-28
	MOVQ    p+0(FP), DI
	MOVQ    t+8(FP), SI
	MOVQ    c+16(FP), DX
	VMOVDQU C(laneConstants_nibbles), NIBBLES
	VMOVDQU C(laneConstants_n1), ONE
	TABLES(LEFT, Y4)
	TABLES(MIDDLE, Y5)
	TABLES(RIGHT, Y6)

	// The ties.
	VPXOR Y0, Y0, Y0
	ABSENT(Y4, AX)
	ABSENT(Y6, BX)
	ORL   BX, AX
	ABSENT(Y5, BX)
	NOTL  BX
	ORL   BX, AX
	SHLL  $8, AX
	VPAND Y5, Y6, Y2
	ABSENT(Y2, BX)
	ORL   BX, AX
	SHLL  $8, AX
	VPAND Y5, Y4, Y2
	ABSENT(Y2, BX)
	ORL   BX, AX
	NOTL  AX
	MOVL  AX, ret+24(FP)

	COUNT(Y4)
	COUNT(Y5)
	COUNT(Y6)
	VPMINUD C(laneConstants_n4), Y4, Y4
	VPMINUD C(laneConstants_n4), Y5, Y5
	VPMINUD C(laneConstants_n4), Y6, Y6
	VPMULLW C(laneConstants_n25), Y5, Y5
	VPMULLW C(laneConstants_n5), Y6, Y6
	VPADDD  Y5, Y4, Y4
	VPADDD  Y6, Y4, Y4
	VMOVDQU Y4, COUNTS(SP)

	VPBROADCASTD PRIMES(LEFT), Y0
	VPBROADCASTD PRIMES(RIGHT), Y1
	DROP(1); DROP(2); DROP(3); DROP(4); DROP(5); DROP(6); DROP(7)
	SET_CEILING(Y0, LEFT)
	SET_CEILING(Y1, RIGHT)

	VMOVDQU C(laneConstants_row), ROW
	LEAQ    Pattern_Height(DI), R8
	MOVQ    (R8), CX

rows:
	BIT(PLANE(MIDDLE, 2), ROLE)
	BIT(PLANE(MIDDLE, 1), Y1)
	BIT(PLANE(MIDDLE, 0), Y0)
	VPSLLD  $2, ROLE, ROLE
	VPADDD  Y1, Y1, Y1
	VPADDD  Y0, Y1, Y1
	VPADDD  Y1, ROLE, ROLE
	VPERMD  C(laneConstants_kind), ROLE, KIND
	VPSLLVD ROW, ONE, BELOW
	VPSUBD  ONE, BELOW, BELOW
	COUNT_BELOW(PRIMES(MIDDLE), FLOOR)

	// sideTable, twice
	PICK(OWN, LEFT, ROLE, ROW, Y0)
	PICK(OWN, RIGHT, ROLE, ROW, Y1)
	VPAND C(laneConstants_n127), Y0, Y0
	VPAND C(laneConstants_n127), Y1, Y1
	STORE(0)

	// ownTable and countTable
	PICK(OWN, MIDDLE, ROLE, ROW, Y0)
	BIT(trio_grouped(SI), Y1)
	VPAND  C(laneConstants_n127), Y0, Y0
	VPSLLD $const_reach, Y1, Y1
	VPXOR  Y1, Y0, Y0
	VPERMD COUNTS(SP), ROLE, Y1
	STORE(1)

	// rivalTable and thirdTable
	VPADDD C(laneConstants_n2), ROW, Y5
	VPERMD C(laneConstants_rival), ROLE, Y4
	AROUND(OWN, Y4, Y5, Y0)
	VPERMD C(laneConstants_third), ROLE, Y4
	AROUND(OWN, Y4, Y5, Y1)
	STORE(2)

	// apartTable and looseTable
	VPSUBD       FLOOR, ROW, Y7
	VPCMPEQD     ONE, ROLE, Y4
	VPBLENDVB    Y4, FLOOR, Y7, Y5
	VPADDD       C(laneConstants_n2), Y5, Y5
	AROUND(PARTED, ROLE, Y5, Y0)
	VPBROADCASTD LOOSE(MIDDLE), Y2
	VPSLLD       $2, Y2, Y2
	VPAND        BELOW, Y2, Y1
	COUNT(Y1)
	VPMINUD      C(laneConstants_n3), Y1, Y1
	VPSLLD       $5, Y1, Y1
	VPSRLVD      ROW, Y2, Y2
	VPAND        C(laneConstants_n31), Y2, Y2
	VPADDD       Y2, Y1, Y1
	STORE(3)

	// fallTable, twice. Y7 gathers the pattern of mateTable.
	VPMINUD C(laneConstants_n3), Y7, Y7
	VPSLLD  $6, Y7, Y7
	VMOVDQU (laneConstants_stairs+32)(DX), Y6
	VPSLLD  $const_reach, Y6, Y6
	VPSLLVD FLOOR, Y6, Y6
	SIDE(LEFT, Y0, 0)
	SIDE(RIGHT, Y1, 2)
	STORE(4)

	// placeTable and mateTable
	VPERMD       AT(OWN, MIDDLE), ROLE, Y4
	VPSRLD       $const_reach, Y4, Y4
	VPBROADCASTD PRIMES(MIDDLE), Y5
	VPAND        BELOW, Y4, Y0
	VPAND        BELOW, Y5, Y1
	VPCMPGTD     Y1, Y0, Y3
	SOME(5, Y7)
	VPADDD       ONE, ROW, Y6
	VPSRLVD      Y6, Y4, Y4
	VPSRLVD      Y6, Y5, Y5
	VPSUBD       ONE, Y5, Y3
	VPANDN       Y3, Y5, Y3
	VPAND        Y4, Y3, Y3
	SOME(4, Y7)
	VMOVDQA      Y7, Y1
	VPBROADCASTD (R8), Y2
	VPSUBD       Y6, Y2, Y2
	VPMINUD      C(laneConstants_n7), Y2, Y2
	VPSLLD       $4, Y2, Y2
	VPMINUD      C(laneConstants_n15), ROW, Y0
	VPADDD       Y2, Y0, Y0
	STORE(5)

	VMOVDQU (laneConstants_stairs+32)(DX), Y0
	VMOVDQU Y0, AT(CEILING, LEFT)
	VMOVDQU Y0, AT(CEILING, RIGHT)
	VPADDD  C(laneConstants_n8), ROW, ROW
	ADDQ    $32, DI
	SUBQ    $8, CX
	JGT     rows
	VZEROUPPER
	RET
