/* The words have 32 bits if `stride` is 4, or else 64. */
static void checkSum(const char *bytes, size_t size, size_t stride, cl_ulong sum)
{
    for (size_t at = 0; at < size; at += stride) {
        cl_ulong word = 0;
        memcpy(&word, bytes + at, stride == 4 ? 4 : 8);
        sum -= word;
    }
    if (stride == 4 ? (cl_uint)sum : sum)
        END(1, "actual: the result is wrong");
}
