#include "supervisor/drivertext.h"

#include <QRegularExpression>
#include <QSysInfo>

namespace clmemlab {

void DriverText::append(const QByteArray &printed)
{
    constexpr qsizetype bytesKept = 4096;
    m_tail = (m_tail + printed.right(bytesKept)).right(bytesKept);
}

std::string DriverText::lastLines() const
{
    constexpr qsizetype linesKept = 10;
    static const QRegularExpression folders(R"((?<![\w.])/(?:[^\s/:'"]+/)+)");
    static const QRegularExpression controls(R"(\x1b\[[0-9;]*m|[\x00-\x08\x0b-\x1f\x7f])");
    static const QRegularExpression machine(
        "\\b" + QRegularExpression::escape(QSysInfo::machineHostName()) + "\\b");

    const QString text = QString::fromUtf8(m_tail)
                             .remove(controls)
                             .replace(folders, ".../")
                             .replace(machine, "HOST");
    const QStringList lines = text.split('\n', Qt::SkipEmptyParts);
    return lines.last(std::min(linesKept, lines.size())).join('\n').toStdString();
}

} // namespace clmemlab
