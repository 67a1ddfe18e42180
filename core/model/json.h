#pragma once

#include "model/fields.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <utility>

// Maps types to and from JSON values by their field lists. Only serial.cpp includes this.
namespace clmemlab::json {

// Written in the order of the field lists, and read into sorted keys, which stay quick in any
// number.
using Value = nlohmann::ordered_json;
using Parsed = nlohmann::json;

template <typename T, template <typename...> class Template>
constexpr bool isA = false;
template <template <typename...> class Template, typename... Arguments>
constexpr bool isA<Template<Arguments...>, Template> = true;

// Text, lists and optional values are left out when empty.
template <typename T>
constexpr bool canBeEmpty = isA<T, std::optional> || isA<T, std::vector> || Is<T, std::string>;

// What is saved has a name. What only passes between a program and its own worker has a number.
template <typename Alternative>
auto tagOf(std::size_t index)
{
    if constexpr (requires { Alternative::tag; })
        return Alternative::tag;
    else
        return index;
}

struct WrongField
{
    std::string path;
    std::string wanted;
};

class Writer
{
public:
    explicit Writer(bool binary) : m_binary(binary) {}

    template <typename T>
    Writer &operator()(const char *key, const T &field)
    {
        if constexpr (isA<T, std::optional>) {
            if (field)
                m_object[key] = write(*field);
        } else if constexpr (canBeEmpty<T>) {
            if (!field.empty())
                m_object[key] = write(field);
        } else {
            m_object[key] = write(field);
        }
        return *this;
    }

    template <typename T>
    Writer &sparse(const char *key, const T &field)
    {
        return field == T{} ? *this : (*this)(key, field);
    }

    template <typename T>
    Writer &required(const char *key, const T &field)
    {
        return (*this)(key, field);
    }

    template <typename T>
    [[nodiscard]] Value write(const T &value) const
    {
        if constexpr (Is<T, Bytes>) {
            return value.count;
        } else if constexpr (NamedEnum<T>) {
            return nameOf(value);
        } else if constexpr (Is<T, double>) {
            const bool whole = std::abs(value) <= largestSize.real() && std::trunc(value) == value;
            return whole ? Value(static_cast<std::int64_t>(value)) : Value(value);
        } else if constexpr (std::is_arithmetic_v<T> || Is<T, std::string>) {
            return value;
        } else if constexpr (Is<T, Data>) {
            return m_binary ? Value::binary(value) : Value(value);
        } else if constexpr (isA<T, std::vector>) {
            Value list = Value::array();
            for (const auto &item : value)
                list.push_back(write(item));
            return list;
        } else if constexpr (isA<T, std::variant>) {
            const auto tagged = [&]<typename Alternative>(const Alternative &chosen) {
                return Value::array({tagOf<Alternative>(value.index()), this->write(chosen)});
            };
            return std::visit(tagged, value);
        } else {
            Writer inner(m_binary);
            if constexpr (!std::is_empty_v<T>)
                fields(inner, value);
            return std::move(inner.m_object);
        }
    }

private:
    bool m_binary;
    Value m_object = Value::object();
};

class Reader
{
public:
    explicit Reader(const Parsed &object) : m_object(&object) {}

    template <typename T>
    Reader &operator()(const char *key, T &field)
    {
        const auto found = m_object->find(std::string_view(key));
        if (found != m_object->end() && !found->is_null())
            readAt([key] { return std::string(".") + key; }, *found, field);
        else if constexpr (canBeEmpty<T>)
            field = T{};
        return *this;
    }

    template <typename T>
    Reader &sparse(const char *key, T &field)
    {
        return (*this)(key, field);
    }

    template <typename T>
    Reader &required(const char *key, T &field)
    {
        const auto found = m_object->find(std::string_view(key));
        if (found == m_object->end() || found->is_null())
            throw WrongField{std::string(".") + key, "a value"};
        return (*this)(key, field);
    }

    template <typename T>
    static void read(const Parsed &from, T &value)
    {
        if constexpr (Is<T, Bytes>) {
            read(from, value.count);
        } else if constexpr (NamedEnum<T>) {
            const auto known = fromName<T>(
                from.is_string() ? std::string_view(from.get_ref<const std::string &>()) : "");
            require(known.has_value(), "a known name");
            value = known.value_or(T{});
        } else if constexpr (std::is_arithmetic_v<T> || Is<T, std::string>) {
            requireScalar<T>(from);
            value = from.get<T>();
        } else if constexpr (isA<T, std::optional>) {
            read(from, value.emplace());
        } else if constexpr (isA<T, std::vector>) {
            readList(from, value);
        } else if constexpr (isA<T, std::variant>) {
            require(from.is_array() && from.size() == 2, "a tagged value");
            readAlternative<0>(from, value);
        } else {
            require(from.is_object(), "an object");
            if constexpr (!std::is_empty_v<T>) {
                Reader inner(from);
                fields(inner, value);
            }
        }
    }

private:
    static void require(bool holds, const char *wanted)
    {
        if (!holds)
            throw WrongField{"", wanted};
    }

    template <typename T>
    static void requireScalar(const Parsed &from)
    {
        if constexpr (Is<T, bool>)
            require(from.is_boolean(), "true or false");
        else if constexpr (Is<T, std::string>)
            require(from.is_string(), "text");
        else if constexpr (Is<T, double>)
            require(from.is_number(), "a number");
        else
            require(from.is_number_unsigned()
                        ? std::in_range<T>(from.get<std::uint64_t>())
                        : from.is_number_integer() && std::in_range<T>(from.get<std::int64_t>()),
                    "a whole number in range");
    }

    template <typename T>
    static void readAt(const auto &place, const Parsed &from, T &value)
    {
        try {
            read(from, value);
        } catch (WrongField &wrong) {
            wrong.path.insert(0, place());
            throw;
        }
    }

    template <typename T>
    static void readList(const Parsed &from, std::vector<T> &list)
    {
        if constexpr (Is<T, std::uint8_t>) {
            if (from.is_binary()) {
                list = from.get_binary();
                return;
            }
        }
        require(from.is_array(), "a list");
        list.clear();
        list.reserve(from.size());
        for (const Parsed &item : from)
            readAt([&] { return '[' + std::to_string(list.size() - 1) + ']'; }, item,
                   list.emplace_back());
    }

    template <std::size_t Index, typename T>
    static void readAlternative(const Parsed &from, T &value)
    {
        if constexpr (Index == std::variant_size_v<T>)
            require(false, "a known tag");
        else if (from[0] == tagOf<std::variant_alternative_t<Index, T>>(Index))
            read(from[1], value.template emplace<Index>());
        else
            readAlternative<Index + 1>(from, value);
    }

    const Parsed *m_object;
};

} // namespace clmemlab::json
