// One walk over an array, by each way of reaching its chunks. A chunk has 2^shift accesses. With a
// mask the walk is random, and otherwise it streams.

// clang-format off
#define TILE uint first, uint tile
#define WALKER TILE, volatile global uint *totals, uint mask, uint shift
#define WALK(value)                                                       \
    local uint subtotal;                                                  \
    Words sum = 0;                                                        \
    for (uint i = get_local_id(0); i < tile; i += get_local_size(0)) {    \
        const uint at = placeOf(first + get_group_id(0) * tile + i, mask); \
        const uint chunk = at >> shift;                                   \
        const uint inChunk = at - (chunk << shift);                       \
        sum += value;                                                     \
    }                                                                     \
    addWords(totals, &subtotal, sum)
// clang-format on

typedef global const Words *Chunk;

uint placeOf(uint step, uint mask)
{
    uint scattered = step * PATTERN_STEP;
    PATTERN_MIX(scattered);
    return mask ? scattered & mask : step;
}

kernel void spread(TILE, global Words *chunk, uint seed)
{
    const uint start = get_group_id(0) * tile;
    for (uint i = get_local_id(0); i < tile; i += get_local_size(0))
        chunk[start + i] = patternWords(first + start + i, seed);
}

// What every other walk must add up to.
kernel void walkPattern(WALKER, uint seed)
{
    WALK(patternWords(at, seed));
}

kernel void walkWhole(WALKER, global const Words *array)
{
    WALK(array[at]);
}

// Launched once for each chunk.
kernel void walkOwn(WALKER, global const Words *array, uint own)
{
    WALK(chunk == own ? array[inChunk] : (Words)0);
}

// clang-format off
#define FOUR(name) Chunk name##0, Chunk name##1, Chunk name##2, Chunk name##3
#define OF_FOUR(name) (chunk & 2 ? (chunk & 1 ? name##3 : name##2) : (chunk & 1 ? name##1 : name##0))
// clang-format on

kernel void walkArguments(WALKER, FOUR(a), FOUR(b), FOUR(c), FOUR(d))
{
    WALK((chunk & 8 ? (chunk & 4 ? OF_FOUR(d) : OF_FOUR(c))
                    : (chunk & 4 ? OF_FOUR(b) : OF_FOUR(a)))[inChunk]);
}

kernel void walkTable(WALKER, global const ulong *addresses)
{
    WALK(((Chunk)addresses[chunk])[inChunk]);
}
