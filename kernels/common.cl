// Comes before every program, after pattern.h. WIDTH is the number of words in one access.
//
// Work is cut into tiles. A work-group takes one tile and its items take turns along it. On a GPU
// that makes neighbours read neighbouring words; on a CPU a group is one item, which streams.

#define PASTE(a, b) a##b
#define WITH_WIDTH(name, width) PASTE(name, width)
typedef WITH_WIDTH(uint, WIDTH) Words;

#if WIDTH == 4
#define LANES (Words)(0, 1, 2, 3)
#elif WIDTH == 8
#define LANES (Words)(0, 1, 2, 3, 4, 5, 6, 7)
#else
#define LANES (Words)(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15)
#endif

// The pattern of the access with this index.
Words patternWords(ulong index, uint seed)
{
    const ulong word = index * WIDTH;
    Words x = ((uint)word * PATTERN_STEP + LANES * PATTERN_STEP) ^ PATTERN_SALT(word, seed);
    PATTERN_MIX(x);
    return x;
}

uchar patternByte(ulong offset, uint seed)
{
    const ulong word = offset / 4;
    uint x = (uint)word * PATTERN_STEP ^ PATTERN_SALT(word, seed);
    PATTERN_MIX(x);
    return (uchar)(x >> (offset % 4 * 8));
}

// Adds every item's number to a total, with one global atomic for the group.
void addForGroup(volatile global uint *total, volatile local uint *subtotal, uint number)
{
    if (get_local_id(0) == 0)
        *subtotal = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    atomic_add(subtotal, number);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (get_local_id(0) == 0)
        atomic_add(total, *subtotal);
}

uint sumOf(Words words)
{
#if WIDTH == 16
    const uint4 four = words.lo.lo + words.lo.hi + words.hi.lo + words.hi.hi;
#elif WIDTH == 8
    const uint4 four = words.lo + words.hi;
#else
    const uint4 four = words;
#endif
    return four.x + four.y + four.z + four.w;
}

// Atomics on one address would be the bottleneck, so totals are spread over 32 cache lines.
void addWords(volatile global uint *totals, volatile local uint *subtotal, Words words)
{
    addForGroup(totals + get_group_id(0) % 32 * 32, subtotal, sumOf(words));
}
