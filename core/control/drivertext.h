#pragma once

#include <QByteArray>

#include <string>

namespace clmemlab {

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
