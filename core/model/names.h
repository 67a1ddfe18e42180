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

// For an enumeration with a `factsOf(E)`, which gives no name past its last value.
template <typename E>
constexpr auto namesFromFacts()
{
    constexpr std::size_t count = [] {
        std::size_t index = 0;
        while (!factsOf(static_cast<E>(index)).name.empty())
            ++index;
        return index;
    }();
    std::array<std::string_view, count> all{};
    for (std::size_t index = 0; index < count; ++index)
        all.at(index) = factsOf(static_cast<E>(index)).name;
    return all;
}

// Marks English text for translation, in code that has no Qt.
constexpr const char *translatable(const char * /*context*/, const char *text)
{
    return text;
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
