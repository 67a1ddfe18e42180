#pragma once

#include <QByteArray>

#include <QString>
#include <string>

namespace clmemlab {

// Without the folders of any path, or the name of this machine or its user.
QString withoutIdentity(QString text);

// The end of what a driver has printed.
class DriverText
{
public:
    void append(const QByteArray &printed);
    // Its last lines, without the folders of any path or the name of this machine.
    [[nodiscard]] std::string lastLines() const;

private:
    QByteArray m_tail;
};

} // namespace clmemlab
