/* Both ends, and both sides of the offsets at which 32-bit arithmetic breaks. */
static void onWindows(void (*work)(int, size_t, size_t, cl_uint), int r, cl_uint seed)
{
    const size_t size = region[r].size, centres[] = {0, 1ULL << 31, 1ULL << 32, size};
    for (int i = 0; i < 4; ++i) {
        const size_t begin = centres[i] < 4096 ? 0 : (centres[i] - 4096) / 64 * 64;
        if (begin < size)
            work(r, begin, (centres[i] + 4096 < size ? centres[i] + 4096 : size) - begin, seed);
    }
}
