// What each tile holds: extremes, sum and counts, and whether it is all zeros or the pattern.

#if defined(cl_khr_fp64)
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#define REAL double
#define BITS_OF(x) as_ulong(x)
#else
#define REAL float
#define BITS_OF(x) (ulong) as_uint(x)
#endif
typedef MANY(REAL) Reals;
#define TO_REALS MANY(WITH_WIDTH(convert_, REAL))

// As workbench/tilefigures.h reads it. Values of 1 and more are summed apart, scaled by 2^-64,
// so that no sum overflows and no small value is lost.
typedef struct
{
    ulong least, most, small, large;
    uint finite, nans, infinities, realSize;
    uint nonZero, unlikePattern;
} TileFigures;

typedef struct
{
    Elements least, most;
    MANY(int) seen, nans, infinities; // counted downwards
    Reals small, large;
    Words nonZero, unlikePattern;
} Lanes;

Reals realsOf(Elements x)
{
#if !INFINITE
    return SIGNED ? TO_REALS(AS_FLAGS(x)) : TO_REALS(x);
#elif SIZE == 8 && defined(cl_khr_fp64)
    return MANY(as_double)(x);
#elif SIZE == 8
    return 0;
#elif SIZE == 4
    return TO_REALS(MANY(as_float)(x));
#elif INFINITE == 0x7c00
    return TO_REALS(MANY(vload_half)(0, (const half *)&x));
#else
    return TO_REALS(MANY(as_float)(MANY(convert_uint)(x) << 16));
#endif
}

constant UNSIGNED places[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

inline __attribute__((always_inline)) void add(Lanes *lanes, Words words, Words pattern,
                                               uint length)
{
    lanes->nonZero |= words;
    lanes->unlikePattern |= words ^ pattern;

    const Elements x = swapped(AS_ELEMENTS(words));
    const Elements magnitude = x & EACH(SIGN_BIT - 1);
    const Flags there = length == ACCESS ? (Flags)-1 : MANY(vload)(0, places) < EACH(length / SIZE);
    const Flags finite = INFINITE ? there & (magnitude < EACH(INFINITE)) : there;
    lanes->seen += MANY(convert_int)(there);
    if (INFINITE) {
        lanes->nans += MANY(convert_int)(there & (magnitude > EACH(INFINITE)));
        lanes->infinities += MANY(convert_int)(there & (magnitude == EACH(INFINITE)));
    }
    lanes->least = min(lanes->least, keysOf(x) | ~AS_ELEMENTS(finite));
    lanes->most = max(lanes->most, keysOf(x) & AS_ELEMENTS(finite));

    const Reals values = realsOf(x & AS_ELEMENTS(finite));
    const bool mayOverflow = (INFINITE != 0) & ((SIZE == 8) | (sizeof(REAL) == 4));
    const Reals large = mayOverflow ? select((Reals)0, values, fabs(values) >= (Reals)1) : (Reals)0;
    lanes->small += values - large;
    lanes->large += large * (REAL)0x1p-64f;
}

typedef struct
{
    ulong least, most;
    REAL small, large;
    uint seen, nans, infinities, flags;
} Item;

Item joined(Item a, Item b)
{
    const Item sum = {min(a.least, b.least),       max(a.most, b.most), a.small + b.small,
                      a.large + b.large,           a.seen + b.seen,     a.nans + b.nans,
                      a.infinities + b.infinities, a.flags | b.flags};
    return sum;
}

#define LANE(type, field) ((const type *)&lanes.field)[lane]

kernel void summarise(global const uchar *memory, SPAN, global TileFigures *tiles, uint seed)
{
    local Item items[GROUP_SIZE];
    Lanes lanes = {EACH(-1), EACH(0), 0, 0, 0, 0, 0, 0, 0};
    FOR_EACH_ACCESS(
        add(&lanes, loaded(memory, at, length, whole), patternAt(at, length, whole, seed), length));

    Item item = {ULONG_MAX, 0, 0, 0,
                 0,         0, 0, any(lanes.nonZero != 0) + 2 * any(lanes.unlikePattern != 0)};
#pragma unroll
    for (uint lane = 0; lane < COUNT; ++lane) {
        const Item one = {
            LANE(UNSIGNED, least), LANE(UNSIGNED, most), LANE(REAL, small),      LANE(REAL, large),
            -LANE(int, seen),      -LANE(int, nans),     -LANE(int, infinities), 0};
        item = joined(item, one);
    }
    items[get_local_id(0)] = item;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (get_local_id(0) != 0)
        return;
    for (uint other = 1; other < get_local_size(0); ++other)
        item = joined(item, items[other]);
    const TileFigures result = {item.least,
                                item.most,
                                BITS_OF(item.small),
                                BITS_OF(item.large),
                                item.seen - item.nans - item.infinities,
                                item.nans,
                                item.infinities,
                                sizeof(REAL),
                                item.flags & 1,
                                item.flags & 2};
    tiles[get_group_id(0)] = result;
}
