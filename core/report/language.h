#pragma once

#include <QLocale>
#include <QTranslator>

namespace clmemlab {

// The screen follows the user's language and locale. Files are always in English, with a decimal
// point.

// While this lives, sentences and numbers on this thread are for a file.
class ForFile
{
public:
    explicit ForFile(bool applies = true);
    ~ForFile();
    Q_DISABLE_COPY_MOVE(ForFile)

private:
    bool m_before;
};

bool isForFile();

auto forFile(const auto &make)
{
    const ForFile scope;
    return make();
}

// Without group separators, so that a number can be typed back.
QLocale numberLocale();
// What was typed with the locale's decimal comma, as if it had a decimal point.
QString withDecimalPoint(QString typed);

// Translates, except for a file.
class ScreenTranslator : public QTranslator
{
public:
    using QTranslator::QTranslator;
    QString translate(const char *context, const char *source, const char *disambiguation,
                      int count) const override;
};

} // namespace clmemlab
