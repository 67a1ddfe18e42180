// The device's part in checking the calls that move data. A group takes `tileSize` bytes from
// `begin` on, at any alignment.

// Flips every bit of a rectangle. `begin` and `end` count its bytes, row after row.
kernel void invert(global uchar *memory, ulong begin, ulong end, uint tileSize, ulong offset,
                   ulong width, ulong rows, ulong rowPitch, ulong slicePitch)
{
    ulong at = begin + (ulong)get_group_id(0) * tileSize;
    const ulong stop = min(at + tileSize, end);
    while (at < stop) {
        const ulong row = at / width;
        const uint count = (uint)min(width - at % width, stop - at);
        global uchar *bytes =
            memory + offset + row / rows * slicePitch + row % rows * rowPitch + at % width;
        for (uint i = get_local_id(0); i < count / 16; i += get_local_size(0))
            vstore16(~vload16(i, bytes), i, bytes);
        for (uint i = count / 16 * 16 + get_local_id(0); i < count; i += get_local_size(0))
            bytes[i] = ~bytes[i];
        at += count;
    }
}

// Looks for the pattern of a fill call, and gives its verdict as `check` in proof.cl does.
kernel void checkRepeating(global const uchar *memory, ulong begin, ulong end, uint tileSize,
                           uint first, uint period, volatile global uint *verdict)
{
    local uint subtotal;
    const ulong start = begin + (ulong)get_group_id(0) * tileSize;
    const uint count = (uint)min((ulong)tileSize, end - start);
    const uchar16 lanes = (uchar16)(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    uchar16 wrong = 0;
    uint covered = 0;
    for (uint i = get_local_id(0); i < count / 16; i += get_local_size(0), covered += 16) {
        const uchar16 places = (lanes + (uchar)(start + i * 16)) & (uchar)(period - 1);
        wrong |= vload16(i, memory + start) ^ (places * (uchar)PATTERN_FILL_STEP + (uchar)first);
    }
    for (uint i = count / 16 * 16 + get_local_id(0); i < count; i += get_local_size(0), ++covered)
        wrong.s0 |= memory[start + i] ^ (uchar)(first + (start + i) % period * PATTERN_FILL_STEP);
    if (any(wrong != (uchar)0))
        atomic_min(&verdict[1], (uint)get_group_id(0));
    addForGroup(&verdict[0], &subtotal, covered);
}
