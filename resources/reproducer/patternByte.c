static char patternByte(size_t offset, cl_uint seed)
{
    cl_uint x = (cl_uint)(offset / 4) * PATTERN_STEP ^ PATTERN_SALT(offset / 4, seed);
    PATTERN_MIX(x);
    return (char)(x >> offset % 4 * 8);
}
