// The test pattern, defined once for C, C++ and OpenCL C.
//
// Memory is a row of little-endian 32-bit words. The word with 64-bit index i holds
//
//     x = low32(i) * PATTERN_STEP ^ PATTERN_SALT(i, seed);  PATTERN_MIX(x)
//
// Each stage is a bijection, so no two words within 16 GiB are equal, and words a multiple of
// 16 GiB apart differ through the salt: an address that wraps always shows. The macros work on
// scalars and on vectors, and need only 32-bit multiplies, which every device does quickly.
#ifndef CLMEMLAB_PATTERN_H
#define CLMEMLAB_PATTERN_H

#define PATTERN_STEP 0x9e3779b1U // NOLINT(modernize-macro-to-enum): too large for C's enum
#define PATTERN_SALT(index, seed) ((seed) + (unsigned)((index) >> 32) * 0x632be5abU)
#define PATTERN_MIX(x) ((x) ^= (x) >> 15, (x) *= 0x85ebca6bU, (x) ^= (x) >> 13)

// The bytes of a fill call's pattern rise by this.
#define PATTERN_FILL_STEP 29U // NOLINT(modernize-macro-to-enum): it is OpenCL C too

#endif
