/* The inputs of every generated case.
 *
 * A value is a number or a name, rounded or wrapped to the type. It may start with - or +- (both
 * signs), and each final < or > steps to the neighbour of smaller or greater magnitude. One list
 * serves all types, so it holds each type's thresholds; duplicates are dropped.
 *
 *   floating point  max, min (normal), tiny (subnormal), eps, whole (from which all values are
 *                   integers), root (whose square overflows); NAME*FACTOR scales one
 *   integer         max, top (the top bit), root (the middle bit), bits (the size), 2^N
 *
 * A name of the other kind counts as zero.
 */
#include "operands.h"

#include <math.h>

#define ANY_EXPONENT .low = -1022, .high = 1024
#define SPECIALS "+-0 +-inf nan +-tiny +-min< +-min +-max +-1 +-1< +-1> +-0.5 +-2 "
#define PAIR_GRID "+-0 +-inf nan +-1 +-3 +-max tiny"
#define INTEGER_GRID "0 1 -1 2 top top< top> root root<"
#define TRIPLE_GRID "0 1 -1 top top<"

static bool has_ordered_bounds(const Value *row)
{
    return row[1].real <= row[2].real && row[1].integer <= row[2].integer;
}

static bool has_rising_edges(const Value *row)
{
    return row[0].real + 0.25 <= row[1].real;
}

static bool has_small_angle(const Value *row)
{
    return !isfinite(row[0].real) || fabs(row[0].real) <= 0x1p16;
}

static bool has_24_bit_factors(const Value *row)
{
    Wide low = row[0].type->is_signed ? -(1 << 23) : 0;
    Wide high = low + (1 << 24);
    return row[0].integer >= low && row[0].integer < high && row[1].integer >= low &&
           row[1].integer < high;
}

static bool has_no_nan(const Value *row)
{
    return !isnan(row[0].real);
}

#define ANGLES                                                                                     \
    SPECIALS                                                                                       \
    "+-0x1p-13 0x1p-27 +-0.7853981633974483 0.7853981633974483> +-1.5707963267948966 "             \
    "1.5707963267948966< 1.5707963267948966> +-3.141592653589793 3.141592653589793< "              \
    "4.71238898038469 +-6.283185307179586 10 22 +-355 125.66370614359172 252.89820861816406 "      \
    "505.7964172363281 1011.5928344726562 +-39000 52516.43359375 +-0x1p16 103993 +-1e6 "           \
    "0x1p23 0x1p31 0x1p32 +-1e10 1e14 1e15 +-1e22 0x1p63 0x1.f37c8ap95 1e38 1e100 "                \
    "0x1.6ac5b262ca1ffp849"

static const OperandSet sets[] = {
    {.name = "magnitudes",
     .rows = 144,
     .arity = 1,
     .columns = {{ANY_EXPONENT,
                  .grid = SPECIALS
                  "tiny*3 min*0.5 min*0.75 min> +-eps eps*0.5 eps*0.25 +-0x1p-12 0x1p-27 "
                  "+-1e-5 +-0.001 0.1 +-0.3 0.4375 0.5< 0.6875 0.7071067811865476 +-0.75 "
                  "0.9 0.99 0.9375 1>> 1.001 1.0625 1.1875 1.4142135623730951 1.5 2< 2> "
                  "2.4375 2.718281828459045 +-3 4 4< +-8 9 +-10 +-27 57.29577951308232 "
                  "+-90 100 180 360 1000 4096 1e5 1e10 1e15 1e22 0x1p26 0x1p28 whole "
                  "root< +-root max*0.5 max<"}}},
    {.name = "fractions",
     .rows = 144,
     .arity = 1,
     .columns = {{.low = -6,
                  .high = 0,
                  .grid = SPECIALS
                  "+-eps eps*0.25 +-0x1p-12 +-0x1p-27 1e-20 +-1e-5 +-0.001 +-0.1 0.25 "
                  "+-0.5< +-0.5> 0.625 +-0.7071067811865476 +-0.8660254037844386 +-0.9 "
                  "0.975 +-0.99 +-0.999 0.99999 +-1<<"}}},
    {.name = "angles",
     .rows = 144,
     .arity = 1,
     .literal_step = 17,
     .columns = {{.low = -4, .high = 30, .grid = ANGLES}}},
    {.name = "small-angles",
     .rows = 96,
     .arity = 1,
     .literal_step = 17,
     .admits = has_small_angle,
     .columns = {{.low = -4, .high = 16, .grid = ANGLES}}},
    {.name = "halves",
     .rows = 144,
     .arity = 1,
     .columns = {{.low = -3,
                  .high = 10,
                  .grid = SPECIALS
                  "+-eps*0.125 +-0.1 +-0.25 +-0.5< +-0.5> +-0.75 +-1.5 1.5< 1.5> 2< 2> "
                  "+-2.5 2.5< 2.5> +-3 +-3.5 +-4 +-4.5 +-100.5 +-101 +-1001.25 "
                  "+-whole*0.5> +-whole< +-whole<<< +-whole +-whole> +-whole*2< "
                  "+-whole*2 whole*2> +-0x1p31 0x1p32 +-0x1p63 0x1p64 +-2147483648.5 "
                  "4294967297.5 1e30"}}},
    {.name = "exponents",
     .rows = 192,
     .arity = 1,
     .literal_step = 17,
     .columns = {{.low = -4,
                  .high = 7,
                  .grid = SPECIALS
                  "+-eps +-eps*0.25 0x1p-28 +-1e-5 +-0.001 +-0.25 +-0.34657359 "
                  "+-0.549306 +-0.69314718 0.84375 1.25 2.857143 +-3 +-4 4.8 +-6 -7.2 9 "
                  "+-10 +-11.08 11.7 15.99 +-16 -17 +-19 +-22 -24 26.5 27.2 -37.9 +-38.5 "
                  "-44 -87.3 -88 +-88.72 +-88.73 +-89.41 89.42 -103 -104 -126 -126.5 127 "
                  "128< +-128 -140 -149 -150 -307.6 +-308.25 309 -323 -708.3 +-709.78 "
                  "709.79 +-710.47 710.48 -744 -746 -1022 1023 1024< +-1024 -1074 -1075 "
                  "+-1e10"}}},
    {.name = "gamma",
     .rows = 144,
     .arity = 1,
     .literal_step = 17,
     .columns = {{.low = -4,
                  .high = 5,
                  .grid = SPECIALS
                  "+-eps +-1e-5 +-0.001 +-0.1 1.4616321 +-1.5 +-2< +-2> -2.457 +-2.5 +-3 "
                  "+-3.5 +-4 5 +-8.5 9 +-10 -10> 13 +-20.5 23 +-30.25 -33.5 +-34.5 35 "
                  "35.04 36 -38.5 -41.5 +-100 +-100.5 +-150.5 +-170.5 171 171.6 172 "
                  "-175.5 -180.5 +-whole -whole< +-1e10"}}},
    {.name = "classes",
     .rows = 48,
     .arity = 1,
     .columns = {{ANY_EXPONENT,
                  .grid = SPECIALS "+-min*0.5 +-min> +-max< +-0x1p-127 +-0x1p-15 +-1e39"}}},
    {.name = "positives",
     .rows = 48,
     .arity = 1,
     .literal_step = 48,
     .columns = {{.low = -3, .high = 3, .positive = true}}},
    {.name = "positive-pairs",
     .rows = 48,
     .arity = 2,
     .literal_step = 48,
     .columns = {{.low = -3, .high = 3, .positive = true},
                 {.low = -3, .high = 3, .positive = true}}},

    {.name = "pairs",
     .rows = 240,
     .arity = 2,
     .literal_step = 11,
     .listed = "1 +-eps*0.5, 1> +-eps*0.5, 1 +-eps*0.5>, 1 -eps*0.25, 1> 1>, 1< 1>, "
               "+-min +-min<, min min>, min 0.5, min< 2, tiny*3 0.5, tiny*3 2, tiny*3 tiny*4, "
               "-tiny +-1, -tiny -tiny, +-min 0, min< 1, min min, root +-root, root< root<, "
               "max*0.5 max*0.5, max*0.75 max*0.5, 1 max*0.5, max +-0.5, min +-max, 3 4, 1 7, "
               "10 0.1, 1 1e-20, 1e-20 -1, 1e-30 1e-30, 1e30 1e30",
     .columns = {{.low = -8, .high = 8, .grid = PAIR_GRID},
                 {.low = -8, .high = 8, .grid = PAIR_GRID}}},
    {.name = "comparisons",
     .rows = 96,
     .arity = 2,
     .listed = "1 1>, 1> 1, -1 -1<, +-max +-max, max inf, tiny -tiny, min min<, +-3 +-2",
     .columns = {{.low = -2, .high = 2, .grid = "+-0 +-inf nan +-1 tiny"},
                 {.low = -2, .high = 2, .grid = "+-0 +-inf nan +-1 tiny"}}},
    {.name = "powers",
     .rows = 288,
     .arity = 2,
     .literal_step = 23,
     .listed = "1> +-whole, 1< +-whole*64, -1 +-whole>, -1 +-whole*2, -1 +-max, -1> whole>, "
               "-0 +-whole>, -inf +-whole>, -0 +-max, +-2 max, 2 127, 2 128, 2 -149, 2 1023, "
               "2 -1074, -2 15, 10 38, 10 -37, 10 308, max 1, max +-0.5, max -1, tiny +-0.5, "
               "min< 1, min -1, 3 tiny, -3 tiny, 0 +-tiny, -8 0.3333333333333333, 1.0001 80000, "
               "0.9999 -800000, 1.4 260, 1.4 2100",
     .columns = {{.low = -4, .high = 4, .positive = true, .grid = "+-0 +-inf nan +-1 +-0.5 +-3"},
                 {.low = -3, .high = 5, .grid = "+-0 +-inf nan +-1 +-0.5 +-2 +-3"}}},
    {.name = "simple-powers",
     .rows = 48,
     .arity = 2,
     .literal_step = 1,
     .columns = {{.low = -2, .high = 2, .grid = "-0 -inf nan -8 1.1"},
                 {.low = -2, .high = 2, .grid = "0 +-0.5 +-1 2 0.3333333333333333 1.5 100"}}},
    /* Mind the order: the double8 fmod of PoCL 3.1 and 5.0 spins for seconds on some lane mixes. */
    {.name = "quotients",
     .rows = 192,
     .arity = 2,
     .literal_step = 17,
     .listed = "+-5 +-2, +-7 +-2, +-6 +-3, +-1 2, 1> 2, 1.5 1, 2.5 1, +-127 1, 128 1, "
               "+-129.25 1, 255.5 1, 1000 7, max +-3, max tiny*3, max min>, max max<, max< max, "
               "max*0.75 max, max*0.5 max, whole*2< 1, 1e10 3, 1 tiny*3, 1e300 7, 1 0.1, "
               "1e20 0.1, +-tiny*3 tiny*2, tiny*5 tiny*2, min> min, min*1.5 min, tiny 1, min max",
     .columns = {{.low = -3, .high = 24, .grid = "+-0 +-inf nan +-1 max"},
                 {.low = -6, .high = 6, .grid = "+-0 +-inf nan +-1 max"}}},
    {.name = "integer-powers",
     .rows = 192,
     .arity = 2,
     .literal_step = 17,
     .listed = "+-1 max, +-1 top, -1 16777217, -1> 16777217, 1< -16777217, +-0 max, +-0 top, "
               "+-2 max, 2 top, 2 127, 2 128, 2 -149, 2 1023, 2 -1074, +-10 38, 10 -38, 10 -45, "
               "10 -310, +-27 +-3, 16 4, -32 5, max 1, max +-2, -max +-3, tiny 2, -tiny 3, "
               "min -1, min< 1, 1.0001 80000, 1.01 +-1000, 1.1 +-100, 1.1 700",
     .columns = {{.low = -3, .high = 4, .grid = "+-0 +-inf nan +-1 +-0.3 7"},
                 {.type = ALWAYS_INT, .high = 6, .grid = "0 +-1 +-2 +-3 4"}}},
    {.name = "scalings",
     .rows = 144,
     .arity = 2,
     .literal_step = 11,
     .listed = "1 15, 1 16, 1 -24, 1.5 -25, 1 127, 1 128, 1 -126, 1 -149, +-1 -150, 1> -150, "
               "1.5 -149, 1.25 -148, 1< -126, 1 1023, 1 1024, 1 -1022, 1 -1074, 1 -1075, "
               "1> -1075, 1.5 -1074, 1< -1022, tiny 39, tiny 276, tiny 277, tiny 2097, "
               "tiny 2098, min< 10, max -39, max -276, max -278, max -2097, max -2099, "
               "1 +-65536, 0.7 -140, 0.7 -1060",
     .columns = {{ANY_EXPONENT, .grid = "+-0 +-inf nan 1 -3 max -min tiny"},
                 {.type = ALWAYS_INT, .high = 8, .grid = "0 +-1 +-300 max top"}}},
    {.name = "products",
     .rows = 144,
     .arity = 3,
     .literal_step = 17,
     .listed = "1> 1> -1>>, 1> 1< -1, 1< 1< -1<<, 1> 1.5 +-min, 1>>> 1.5 +-min, 1> 1.5 +-tiny, "
               "3 0.1 -0.3, max 2 -max, max 2 -inf, -max max inf, max 1 max, +-min min +-0, "
               "min 0.5 0, min 0.5 min, min> 1 -min, tiny 0.5 tiny, tiny*3 0.5 0, tiny whole 0, "
               "1 1 +-eps*0.5, 1 1> eps*0.5, 2 3 -6, -2 3 6, nan 1 1, 1 nan 1, "
               "4097 4097 0x1p-40, 0x1.fffffcp23 0x1.000004p28 0x1.fep5",
     .columns = {{.low = -4, .high = 4, .grid = "+-0 -1 inf"},
                 {.low = -4, .high = 4, .grid = "0 2 -inf"},
                 {.low = -6, .high = 6, .grid = "+-0 1 inf nan"}}},
    {.name = "bounds",
     .rows = 96,
     .arity = 3,
     .admits = has_ordered_bounds,
     .listed = "1> -1 1, 1< -1 1, -1> -1 1, tiny 0 1, -tiny 0 1, 0 tiny min",
     .columns = {{.low = -2, .high = 3, .grid = "+-0 +-inf nan +-2 max"},
                 {.low = -2, .high = 3, .grid = "-inf -1 1"},
                 {.low = -2, .high = 3, .grid = "0 1 inf"}}},
    {.name = "blends",
     .rows = 96,
     .arity = 3,
     .columns = {{.low = -3, .high = 5, .grid = "0 -2 7"},
                 {.low = -3, .high = 5, .grid = "0 1 -6 7"},
                 {.low = -5, .high = 0, .positive = true, .grid = "0 0.25 0.5 1"}}},
    {.name = "edges",
     .rows = 96,
     .arity = 3,
     .admits = has_rising_edges,
     .columns = {{.low = -1, .high = 3, .grid = "-2 0"},
                 {.low = -1, .high = 3, .grid = "-1 1 4"},
                 {.low = -3, .high = 2, .grid = "+-inf -2 -1.5 0 0.25 1< 1 4 1000"}}},

    {.name = "directions",
     .rows = 48,
     .arity = 1,
     .literal_step = 1,
     .lanes = 4,
     .listed = "0 0 0 0, -0 0 -0 0, 3 4 12 84, -1 0 0 0, 0 0 0 -2, 0 -5 0 0, "
               "root root root root, max*0.25 -max*0.25 max*0.25 max*0.25, max 0 1 0, "
               "-root*8 1 root*3 min, min min -min min, min*1024 min*3 0 min*512, "
               "1e-30 2e-30 -3e-30 1e-31, 1e-200 -2e-200 3e-200 1e-201, tiny*3 tiny*4 0 0, "
               "min*0.5 0 min -min, 1 eps eps eps, inf 1 -2 0, 1 -inf 2 3, -inf inf -inf inf, "
               "1 2 3 inf, nan 1 2 3, 0 nan 0 0, 1 2 3 nan",
     .columns = {{.low = -6, .high = 6}}},
    {.name = "points",
     .rows = 24,
     .arity = 2,
     .literal_step = 1,
     .lanes = 4,
     .listed = "0 0 0 0 0 0 0 0, 1 2 3 4 1 2 3 4, 4 6 15 88 1 2 3 4, 1> 1> 1> 1> 1 1 1 1, "
               "root root root root -root 0 -root 0, "
               "max*0.25 0 max*0.25 0 0 max*0.25 0 max*0.25, max max max max max max max max, "
               "min*4 min*4 min*4 min*4 min -min min -min, 1e-30 0 3e-30 0 0 2e-30 0 1e-30, "
               "1e-200 0 3e-200 0 0 2e-200 0 1e-200, inf 1 2 3 0 0 0 0, 1 2 3 4 1 2 nan 4",
     .columns = {{.low = -4, .high = 6}, {.low = -4, .high = 6}}},
    {.name = "moderate-directions",
     .rows = 24,
     .arity = 1,
     .literal_step = 1,
     .lanes = 4,
     .listed =
         "0 0 0 0, 3 4 12 84, -1 0 0 0, 0 0 0 -2, 1e18 1e18 -1e18 1e18, 1e-18 -1e-18 1e-18 1e-18",
     .columns = {{.low = -6, .high = 6}}},
    /* No magnitude here exceeds 2, on which the tolerances of dot and cross rest. */
    {.name = "short-vectors",
     .rows = 24,
     .arity = 2,
     .literal_step = 1,
     .lanes = 4,
     .listed = "2 0 0 0 0 2 0 0, 0 2 0 1 0 0 2 1, 0 0 2 2 2 0 0 -2, 2 2 2 2 2 2 2 2, "
               "2 2 2 2 2 -2 2 -2, 2< 2< 2< 2< 2< -2<< 2<< -2<",
     .columns = {{.low = 0, .high = 1}, {.low = 0, .high = 1}}},

    {.name = "integers",
     .rows = 48,
     .arity = 1,
     .columns = {{.grid = INTEGER_GRID
                  " -2 3 -root root> 2^6 2^7 2^8 2^15 2^16 2^24< 2^25< 2^31 2^32 2^54< "
                  "2^62 0x5555555555555555 0xAAAAAAAAAAAAAAAA"}}},
    {.name = "integer-pairs",
     .rows = 144,
     .arity = 2,
     .literal_step = 11,
     .listed =
         "+-3 +-2, +-root +-root, -root< root>, top> bits, top> bits<, top> bits>, top> -bits",
     .columns = {{.grid = INTEGER_GRID}, {.grid = INTEGER_GRID}}},
    {.name = "integer-triples",
     .rows = 192,
     .arity = 3,
     .literal_step = 17,
     .listed = "+-root root +-1, root< root< max, root< root> 1, top< 2 top, top< 2 -max, "
               "top 2 max, top< -2 max, top> 2 max, +-3 +-5 +-7, 2 2 max",
     .columns = {{.grid = TRIPLE_GRID}, {.grid = TRIPLE_GRID}, {.grid = TRIPLE_GRID}}},
    {.name = "integer-bounds",
     .rows = 96,
     .arity = 3,
     .admits = has_ordered_bounds,
     .columns = {{.grid = TRIPLE_GRID}, {.grid = TRIPLE_GRID}, {.grid = TRIPLE_GRID}}},
    {.name = "factors",
     .rows = 96,
     .arity = 2,
     .admits = has_24_bit_factors,
     .columns = {{.high = 24, .grid = "0 +-1 255 2^23< +-2^23 2^24<"},
                 {.high = 15, .grid = "0 +-1 255 2^23< +-2^23 2^24<"}}},
    {.name = "factors-and-addends",
     .rows = 96,
     .arity = 3,
     .admits = has_24_bit_factors,
     .columns = {{.high = 24, .grid = "+-1 2^23< -2^23 2^24<"},
                 {.high = 12, .grid = "0 +-255 2^24<"},
                 {.grid = "0 -1 2^24 top"}}},
    {.name = "high-and-low",
     .rows = 48,
     .arity = 2,
     .columns = {{.grid = TRIPLE_GRID}, {.type = UNSIGNED, .grid = TRIPLE_GRID}}},
    {.name = "nan-codes",
     .rows = 48,
     .arity = 1,
     .columns = {{.type = UNSIGNED, .grid = INTEGER_GRID " 2^9 2^10 2^22 2^23 2^51 2^52"}}},
    {.name = "signs",
     .rows = 24,
     .arity = 1,
     .literal_step = 1,
     .lanes = 16,
     .listed = "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0, 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1, "
               "-1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1, "
               "top top top top top top top top top top top top top top top top, "
               "max max max max max max max max max max max max max max max max, "
               "0 top 0 0 0 0 0 0 0 0 0 0 0 0 0 0, 0 0 top 0 0 0 0 0 0 0 0 0 0 0 0 0, "
               "0 0 0 top 0 0 0 0 0 0 0 0 0 0 0 0, 0 0 0 0 0 0 0 top 0 0 0 0 0 0 0 0, "
               "0 0 0 0 0 0 0 0 top 0 0 0 0 0 0 0, 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 top, "
               "-1 max -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1, "
               "-1 -1 max -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1, "
               "-1 -1 -1 max -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1, "
               "-1 -1 -1 -1 -1 -1 -1 max -1 -1 -1 -1 -1 -1 -1 -1, "
               "-1 -1 -1 -1 -1 -1 -1 -1 max -1 -1 -1 -1 -1 -1 -1, "
               "-1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 max"},

    /* These serve integer and floating-point types alike. */
    {.name = "patterns",
     .rows = 96,
     .arity = 1,
     .admits = has_no_nan,
     .columns = {{ANY_EXPONENT, .grid = "+-0 +-1 +-max +-inf +-tiny +-min< min top root<"}}},
    {.name = "bit-masks",
     .rows = 48,
     .arity = 3,
     .columns = {{ANY_EXPONENT, .grid = "0 -1"},
                 {ANY_EXPONENT, .grid = "-0 max"},
                 {ANY_EXPONENT, .grid = "+-0 -1 -max inf"}}},
    {.name = "signed-choices",
     .rows = 48,
     .arity = 3,
     .columns = {{ANY_EXPONENT, .grid = "-0 5"},
                 {ANY_EXPONENT, .grid = "max"},
                 {.type = SIGNED, .grid = INTEGER_GRID}}},
    {.name = "unsigned-choices",
     .rows = 48,
     .arity = 3,
     .columns = {{ANY_EXPONENT, .grid = "-0 5"},
                 {ANY_EXPONENT, .grid = "max"},
                 {.type = UNSIGNED, .grid = INTEGER_GRID}}},
    {.name = "shuffles",
     .rows = 48,
     .arity = 2,
     .literal_step = 1,
     .listed =
         "-0 0, max 1, -1 2, 1 3, 2 4, 3 7, 4 8, 5 15, 6 16, 7 31, 8 32, 9 -1, 10 top, 11 top<",
     .columns = {{ANY_EXPONENT}, {.type = UNSIGNED}}},

    {.name = "integer-limits",
     .rows = 48,
     .arity = 1,
     .columns = {{.grid = "0 +-1 2^7< +-2^7 -2^7> 2^8< 2^8 2^15< +-2^15 -2^15> 2^16< 2^16 2^31< "
                          "+-2^31 -2^31> 2^32< +-2^32 2^32> 2^63< 2^63 2^63>"}}},
    /* Just below, at and above the points halfway between two halves, floats or doubles. */
    {.name = "integer-ties",
     .rows = 48,
     .arity = 1,
     .columns = {{.grid = "0 +-1 top top< top> +-2049 2051 4097 +-65519 +-65520 +-2^24> "
                          "+-2^24>>> 2^25> 2^25>>> 0x7FFFFFBF 0x7FFFFFC0 0x80000081 0xFFFFFF7F "
                          "0xFFFFFF80 +-2^53> 2^53>>> +-0x4000004000000001 0x4000004000000000 "
                          "0x40000BFFFFFFFFF 0x8000008000000001 0x8000000000000401 "
                          "0xFFFFFFFFFFFFFC00"}}},
    {.name = "real-limits",
     .rows = 96,
     .arity = 1,
     .literal_step = 11,
     .columns = {{.low = -1,
                  .high = 40,
                  .grid = "+-0 +-inf nan +-tiny +-min +-max +-0.5< +-0.5 +-0.5> +-1< +-1 +-1.5 "
                          "+-2.5 127 127.5 +-128 -128.5 -129 255 255.5 256 32767 32767.5 +-32768 "
                          "-32768.5 -32769 65535 65535.5 65536 +-whole< +-whole> +-0x1p31< "
                          "+-0x1p31 -0x1p31> 2147483647 2147483647.5 -2147483648.5 0x1p32< "
                          "0x1p32 4294967295 4294967295.5 +-0x1p63< +-0x1p63 +-0x1p63> 0x1p64< "
                          "0x1p64"}}},
    {.name = "real-ties",
     .rows = 96,
     .arity = 1,
     .literal_step = 11,
     .columns = {{.low = -16,
                  .high = 16,
                  .grid = "+-0 +-inf nan +-tiny +-min +-max +-1 +-1> +-1< +-0x1.002p0 "
                          "+-0x1.002p0> 0x1.002p0< +-0x1.006p0 0x1.006p0< +-65504 +-65504> "
                          "65520< +-65520 +-65536 0x1p-14 +-0x1p-14< 0x1p-15 +-0x1p-24 +-0x1p-25 "
                          "+-0x1p-25> 0x1.8p-24 0x1.4p-23 0x1p-26 +-0x1.000001p0 +-0x1.000001p0> "
                          "0x1.000003p0 0x1.000003p0< 0x1.fffffep127> 0x1.ffffffp127< "
                          "+-0x1.ffffffp127 +-0x1p128 0x1p-126< +-0x1p-149 +-0x1p-150 0x1p-150> "
                          "0x1.8p-149"}}},
};

const OperandSet *operand_set_named(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(sets); i++)
        if (g_str_equal(sets[i].name, name))
            return &sets[i];
    g_error("no operand set is named %s", name);
}
