#include "report/language.h"

#include <QRegularExpression>

#include <utility>

namespace clmemlab {

namespace {

bool &fileFlag()
{
    thread_local bool forFile = false;
    return forFile;
}

} // namespace

bool isForFile()
{
    return fileFlag();
}

ForFile::ForFile(bool applies) : m_before(std::exchange(fileFlag(), applies)) {}

ForFile::~ForFile()
{
    fileFlag() = m_before;
}

QLocale numberLocale()
{
    // Digits stay as they are, because sizes and offsets are typed back.
    QLocale locale =
        !isForFile() && QLocale().decimalPoint() == "," ? QLocale(QLocale::German) : QLocale::c();
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale;
}

QString withDecimalPoint(QString typed)
{
    static const QRegularExpression local(R"(\d,\d|(?<![\d.])[1-9]\d{0,2}\.\d{3}(?!\d))");
    static const QRegularExpression english(R"(\d,\d{3},\d)");
    if (numberLocale().decimalPoint() != "," || !typed.contains(local) || typed.contains(english))
        return typed;
    for (QChar &character : typed)
        character = character == ',' ? u'.' : character == '.' ? u',' : character;
    return typed;
}

QString ScreenTranslator::translate(const char *context, const char *source,
                                    const char *disambiguation, int count) const
{
    return isForFile() ? QString() : QTranslator::translate(context, source, disambiguation, count);
}

} // namespace clmemlab
