#pragma once

#include "lab/clock.h"
#include "lab/link.h"

#include <functional>

namespace clmemlab {

// A median between its quartiles.
struct Spread
{
    double low = 0;
    double median = 0;
    double high = 0;
};

Spread spreadOf(std::vector<double> values);

// From seconds for so many bytes to GB/s.
Spread ratesOf(Bytes moved, const Spread &seconds);

void setValue(Sample &sample, const Spread &spread);

// Calls `once`, which returns seconds, at least `least` times, and more often while that is cheap.
// The caller has warmed it up, which announced its calls; here they go unannounced.
Spread sampleSeconds(Link &link, int least, const std::function<double()> &once);

// The odd number of repeats for which `secondsFor` comes to about `aim`. Serves as a warm-up.
std::uint32_t repeatsToLast(double aim, const std::function<double(std::uint32_t)> &secondsFor);

} // namespace clmemlab
