#include "text/text.h"

#include <QRegularExpression>

namespace clmemlab {

Text::Text(QString inFiles, QString onScreen) : m_file(std::move(inFiles))
{
    if (onScreen != m_file)
        m_screen = std::move(onScreen);
}

Text Text::tr(const char *english)
{
    return {english, QCoreApplication::translate("clmemlab::Text", english)};
}

Text Text::fromCatalogue(const char *english)
{
    return {english, QCoreApplication::translate("catalogue", english)};
}

Text Text::standingFor(double number) const
{
    Text text = *this;
    text.m_number = number;
    return text;
}

Text Text::marked(Mark mark) const
{
    Text text = *this;
    text.m_mark = mark;
    return text;
}

Text &Text::operator+=(const Text &other)
{
    if (!m_screen.isNull() || !other.m_screen.isNull())
        m_screen = onScreen() + other.onScreen();
    m_file += other.m_file;
    return *this;
}

Texts &Texts::operator<<(const Text &text)
{
    append(text);
    return *this;
}

Text Texts::join(const Text &separator) const
{
    Text all;
    for (qsizetype index = 0; index < size(); ++index) {
        if (index > 0)
            all += separator;
        all += at(index);
    }
    return all;
}

QStringList Texts::in(Medium medium) const
{
    QStringList strings;
    for (const Text &text : *this)
        strings << text.in(medium);
    return strings;
}

void Texts::removeDuplicates()
{
    QSet<QString> seen;
    Texts first;
    for (const Text &text : std::as_const(*this)) {
        if (!seen.contains(text.inFiles()))
            first << text;
        seen << text.inFiles();
    }
    *this = first;
}

QString printable(QString text)
{
    static const QRegularExpression controls(R"([\x00-\x09\x0b-\x1f\x7f-\x9f\x{fffe}\x{ffff}])");
    return text.replace(controls, " ");
}

} // namespace clmemlab
