#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <tl/expected.hpp>

namespace clmemlab {

// The screen follows the user's language and locale. Files are always in English, with a decimal
// point.
enum class Medium : std::uint8_t { Screen, File };

// What a table or a tile shows by colour or slant.
enum class Mark : std::uint8_t { None, Good, Bad, AtLeast, Absent };

// Words for people, in both wordings. Whoever shows or writes them says which one it is for.
class Text
{
public:
    Text() = default;
    // Names and whole numbers are the same in both.
    Text(QString both) : m_file(std::move(both)) {}
    Text(const char *both) : m_file(both) {}
    Text(QString inFiles, QString onScreen);

    static Text tr(const char *english);
    // For what model/ has marked with translatable().
    static Text fromCatalogue(const char *english);

    [[nodiscard]] const QString &inFiles() const { return m_file; }
    [[nodiscard]] const QString &onScreen() const { return m_screen.isNull() ? m_file : m_screen; }
    [[nodiscard]] const QString &in(Medium medium) const
    {
        return medium == Medium::File ? inFiles() : onScreen();
    }

    [[nodiscard]] bool isEmpty() const { return m_file.isEmpty(); }
    [[nodiscard]] Text trimmed() const { return {m_file.trimmed(), onScreen().trimmed()}; }

    // The number that it stands for, by which a table sorts it. A longer text has its first one.
    [[nodiscard]] std::optional<double> number() const { return m_number; }
    [[nodiscard]] Text standingFor(double number) const;
    [[nodiscard]] Mark mark() const { return m_mark; }
    [[nodiscard]] Text marked(Mark mark) const;

    // Fills in %1, %2 and so on at once, so that a % in an argument stays as it is.
    template <typename... Arguments>
    [[nodiscard]] Text arg(const Arguments &...arguments) const
    {
        return filledIn(Text(arguments)...);
    }

    bool operator==(const Text &other) const { return m_file == other.m_file; }
    Text &operator+=(const Text &other);
    Text &operator+=(char character) { return *this += QString(character); }
    friend Text operator+(Text a, const Text &b) { return a += b; }
    friend Text operator+(Text a, char b) { return a += b; }
    friend Text operator+(char a, const Text &b) { return Text(QString(a)) += b; }

private:
    template <typename... Arguments>
    [[nodiscard]] Text filledIn(const Arguments &...arguments) const
    {
        Text text = m_file.arg(arguments.inFiles()...);
        if (!m_screen.isNull() || (!arguments.m_screen.isNull() || ...))
            text = {text.m_file, onScreen().arg(arguments.onScreen()...)};
        for (const std::optional<double> &number : {arguments.m_number...})
            if (!text.m_number)
                text.m_number = number;
        return text;
    }

    QString m_file;
    QString m_screen; // null where it is the same
    std::optional<double> m_number;
    Mark m_mark = Mark::None;
};

class Texts : public QList<Text>
{
public:
    using QList::QList;
    Texts(QList<Text> texts) : QList(std::move(texts)) {}

    Texts &operator<<(const Text &text);
    [[nodiscard]] Texts after(qsizetype count) const { return mid(count); }
    [[nodiscard]] Texts atMost(qsizetype count) const { return mid(0, count); }
    [[nodiscard]] Text join(const Text &separator) const;
    [[nodiscard]] Text join(char separator) const { return join(QString(separator)); }
    [[nodiscard]] QStringList in(Medium medium) const;
    void removeDuplicates();
};

// A value, or the sentence that tells the user why there is none.
template <typename T>
using Result = tl::expected<T, QString>;

inline tl::unexpected<QString> failure(const Text &why)
{
    return tl::unexpected(why.onScreen());
}

inline QString qText(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

// With nothing in it that a terminal would act on, or that XML forbids.
QString printable(QString text);

} // namespace clmemlab
