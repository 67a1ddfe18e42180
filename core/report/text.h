#pragma once

#include "model/sample.h"

#include <QCoreApplication>

#include <tl/expected.hpp>

namespace clmemlab {

// The context of every sentence in core/.
class Text
{
    Q_DECLARE_TR_FUNCTIONS(clmemlab::Text)
};

// A value, or the sentence that says why there is none.
template <typename T>
using Result = tl::expected<T, QString>;

inline tl::unexpected<QString> failure(QString why)
{
    return tl::unexpected(std::move(why));
}

inline QString qText(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

// "78.66 GiB" or "2 GiB". Never rounded up: 2^31 - 1 must not read as 2 GiB.
QString sizeText(Bytes size);
// "78.66 GiB (84460699648 B)"
QString exactSizeText(Bytes size);
// Three or four significant digits.
QString numberText(double number);
QString quantityText(double value, Unit unit);
QString percentText(double share);
QString hexText(const Data &bytes);

} // namespace clmemlab
