static void ramp(char *bytes, size_t size, size_t stride, cl_ulong word, cl_ulong step)
{
    for (size_t at = 0; at < size; at += stride, word += step)
        memcpy(bytes + at, &word, sizeof word);
}
