// The inspector's fills.

void store(global uchar *memory, ulong at, uint length, bool whole, Words words)
{
    const Access access = {words};
    if (whole)
        *(global Words *)(memory + at) = words;
    else
        for (uint i = 0; i < length; ++i)
            memory[at + i] = access.bytes[i];
}

kernel void fillPattern(global uchar *memory, SPAN, uint seed)
{
    FOR_EACH_ACCESS(store(memory, at, length, whole, patternAt(at, length, whole, seed)));
}

// The byte at each offset is period[offset % 128]. The period is there twice over.
kernel void fillConstant(global uchar *memory, SPAN, global const uchar *period)
{
    FOR_EACH_ACCESS(store(memory, at, length, whole, loaded(period, at % 128, length, whole)));
}

#if defined(cl_khr_fp64)
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

constant ulong steps[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

// Integers wrap, and floats round to the nearest.
Elements rampFrom(ulong first)
{
    const MANY(ulong) numbers = first + MANY(vload)(0, steps);
#if !INFINITE
    return MANY(WITH_WIDTH(convert_, UNSIGNED))(numbers);
#elif SIZE == 8 && defined(cl_khr_fp64)
    return AS_ELEMENTS(MANY(convert_double)(numbers));
#elif SIZE == 8
#error This device has no double precision, which a ramp of doubles needs.
#elif SIZE == 4
    return AS_ELEMENTS(MANY(convert_float)(numbers));
#elif INFINITE == 0x7c00
    Elements halves;
    MANY(vstore_half)(MANY(convert_float)(numbers), 0, (half *)&halves);
    return halves;
#else
    const MANY(uint) bits = MANY(as_uint)(MANY(convert_float)(numbers));
    return MANY(convert_ushort)((bits + 0x7fff + (bits >> 16 & 1)) >> 16);
#endif
}

kernel void fillRamp(global uchar *memory, SPAN, ulong origin)
{
    FOR_EACH_ACCESS(
        store(memory, at, length, whole, AS_WORDS(swapped(rampFrom((at - origin) / SIZE)))));
}
