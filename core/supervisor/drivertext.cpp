#include "supervisor/drivertext.h"

#include <QDir>
#include <QRegularExpression>
#include <QSysInfo>

namespace clmemlab {

void DriverText::append(const QByteArray &printed)
{
    constexpr qsizetype bytesKept = 4096;
    m_tail = (m_tail + printed.right(bytesKept)).right(bytesKept);
}

QString withoutIdentity(QString text)
{
    static const QRegularExpression folders(R"((?<![\w.])/(?:[^\s/:'"][^\n/:'"=]*/)+)");
    const auto word = [](const QString &name) {
        return QRegularExpression(
            name.isEmpty() ? "(?!)" : "\\b" + QRegularExpression::escape(name) + "\\b");
    };
    return text.replace(folders, ".../")
        .replace(word(QSysInfo::machineHostName()), "HOST")
        .replace(word(qEnvironmentVariable("USER", QDir::home().dirName())), "USER");
}

std::string DriverText::lastLines() const
{
    constexpr qsizetype linesKept = 10;
    static const QRegularExpression controls(R"(\x1b\[[0-9;]*m|[\x00-\x08\x0b-\x1f\x7f])");
    if (m_tail.isEmpty())
        return {};
    const QStringList lines =
        withoutIdentity(QString::fromUtf8(m_tail).remove(controls)).split('\n', Qt::SkipEmptyParts);
    return lines.last(std::min(linesKept, lines.size())).join('\n').toStdString();
}

} // namespace clmemlab
