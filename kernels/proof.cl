// Writes and checks the pattern in bytes [begin, end). `begin` is a multiple of the access size.

typedef struct
{
    ulong first; // the group's whole accesses are first .. first + count - 1
    uint count;
    uint tail; // bytes after them that fill no access: the last group's first item takes them
} Tile;

Tile tileOf(ulong begin, ulong end, uint tileSize)
{
    const ulong start = begin + (ulong)get_group_id(0) * tileSize;
    const uint size = (uint)min((ulong)tileSize, end - start);
    const Tile tile = {start / sizeof(Words), size / sizeof(Words),
                       get_local_id(0) == 0 ? size % sizeof(Words) : 0};
    return tile;
}

kernel void fill(global Words *memory, ulong begin, ulong end, uint tileSize, uint seed)
{
    const Tile tile = tileOf(begin, end, tileSize);
    for (uint i = get_local_id(0); i < tile.count; i += get_local_size(0))
        memory[tile.first + i] = patternWords(tile.first + i, seed);
    for (ulong offset = end - tile.tail; offset < end; ++offset)
        ((global uchar *)memory)[offset] = patternByte(offset, seed);
}

// verdict[0] counts the bytes compared; verdict[1] becomes the first tile with a wrong one.
kernel void check(global const Words *memory, ulong begin, ulong end, uint tileSize, uint seed,
                  volatile global uint *verdict)
{
    local uint subtotal;
    const Tile tile = tileOf(begin, end, tileSize);
    Words wrong = 0;
    uint covered = 0;
    for (uint i = get_local_id(0); i < tile.count; i += get_local_size(0)) {
        wrong |= memory[tile.first + i] ^ patternWords(tile.first + i, seed);
        covered += sizeof(Words);
    }
    for (ulong offset = end - tile.tail; offset < end; ++offset) {
        wrong.s0 |= ((global const uchar *)memory)[offset] ^ patternByte(offset, seed);
        ++covered;
    }
    if (any(wrong != 0))
        atomic_min(&verdict[1], (uint)get_group_id(0));
    addForGroup(&verdict[0], &subtotal, covered);
}

// Copies bytes as a kernel sees them, which need not be how the host does.
kernel void peek(global const uchar *memory, ulong begin, uint size, global uchar *copy)
{
    for (uint i = get_global_id(0); i < size; i += get_global_size(0))
        copy[i] = memory[begin + i];
}
