#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace clmemlab {

// An enumeration gets the names that files and options use from a `namesOf(E)` beside it.
template <typename E>
concept NamedEnum = requires(E value) { namesOf(value); };

template <typename... Text>
constexpr auto names(Text... text)
{
    return std::array{std::string_view(text)...};
}

template <NamedEnum E>
constexpr std::string_view nameOf(E value)
{
    return namesOf(value).at(static_cast<std::size_t>(value));
}

template <NamedEnum E>
constexpr std::optional<E> fromName(std::string_view name)
{
    const auto all = namesOf(E{});
    const auto found = std::ranges::find(all, name);
    return found == all.end() ? std::nullopt : std::optional(static_cast<E>(found - all.begin()));
}

template <NamedEnum E>
std::vector<E> allOf()
{
    std::vector<E> values;
    values.reserve(namesOf(E{}).size());
    for (std::size_t index = 0; index < namesOf(E{}).size(); ++index)
        values.push_back(static_cast<E>(index));
    return values;
}

} // namespace clmemlab
