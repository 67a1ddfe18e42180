// Timed reads, writes and copies of a working set that is cut into `parts` tiles. An item follows
// STREAMS places in its tile at once, which keeps a CPU's prefetchers busy; each stream is `length`
// accesses long, and one more in the first `longer` tiles.
//
// Group g takes tile g % parts and walks it `rounds` times, so that one launch lasts long enough to
// hide its own cost, however small the set is. `zero` is 0, but the compiler cannot know that, so
// it cannot merge the rounds.

// clang-format off
#define SHAPE ulong first, uint parts, uint length, uint longer, uint rounds, uint zero

#define FOR_EACH_ACCESS(statement)                                                       \
    const uint part = (uint)get_group_id(0) % parts;                                     \
    const ulong tile = first + ((ulong)part * length + min(part, longer)) * STREAMS;     \
    const uint count = length + (part < longer);                                         \
    for (uint round = 0; round < rounds; ++round)                                        \
        for (uint i = get_local_id(0); i < count; i += get_local_size(0))                \
            _Pragma("unroll") for (uint stream = 0; stream < STREAMS; ++stream) {        \
                const ulong at = tile + (round & zero) + i + (ulong)stream * count;      \
                statement;                                                               \
            }
// clang-format on

kernel void readSet(global const Words *memory, SHAPE, volatile global uint *totals)
{
    local uint subtotal;
    Words sum = 0;
    FOR_EACH_ACCESS(sum += memory[at]);
    addWords(totals, &subtotal, sum);
}

// What readSet must find, worked out without touching memory.
kernel void sumPattern(volatile global uint *totals, SHAPE, uint seed)
{
    local uint subtotal;
    Words sum = 0;
    FOR_EACH_ACCESS(sum += patternWords(at, seed));
    addWords(totals, &subtotal, sum);
}

kernel void writeSet(global Words *memory, SHAPE, uint seed)
{
    FOR_EACH_ACCESS(memory[at] = patternWords(at, seed));
}

kernel void copySet(global Words *restrict to, SHAPE, global const Words *restrict from)
{
    FOR_EACH_ACCESS(to[at] = from[at]);
}
