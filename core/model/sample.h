#pragma once

#include "model/attempt.h"

namespace clmemlab {

enum class Unit : std::uint8_t { Bytes, Rate, Nanoseconds, Ratio, Count };

constexpr auto namesOf(Unit)
{
    return names("B", "GB/s", "ns", "ratio", "count");
}

// One measured figure: a row of the CSV.
struct Sample
{
    Subject subject{};
    std::string metric{};
    std::string series{};
    std::optional<Bytes> size{};
    std::optional<std::uint64_t> at{};
    std::optional<double> value{};
    std::optional<double> low{};
    std::optional<double> high{};
    Unit unit = Unit::Bytes;
    Status status = Status::Ok;
    std::optional<Reason> reason{};
    std::optional<std::size_t> cause{}; // the attempt behind a status other than ok

    bool operator==(const Sample &) const = default;
};

} // namespace clmemlab
