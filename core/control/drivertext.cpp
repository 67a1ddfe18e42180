#include "control/drivertext.h"

#include "control/identity.h"

#include <QRegularExpression>

namespace clmemlab {

void DriverText::append(const QByteArray &printed)
{
    constexpr qsizetype bytesKept = 4096;
    m_tail = (m_tail + printed.right(bytesKept)).right(bytesKept);
}

std::string DriverText::lastLines() const
{
    constexpr qsizetype linesKept = 10;
    static const QRegularExpression controls(R"(\x1b\[[0-9;]*m|[\x00-\x08\x0b-\x1f\x7f])");
    if (m_tail.isEmpty())
        return {};
    const QStringList lines =
        QString::fromUtf8(m_tail).remove(controls).split('\n', Qt::SkipEmptyParts);
    return withoutOwnIdentity(
        lines.last(std::min(linesKept, lines.size())).join('\n').toStdString());
}

} // namespace clmemlab
