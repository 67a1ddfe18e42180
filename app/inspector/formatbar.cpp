#include "inspector/formatbar.h"

#include "pages/labels.h"
#include "text/sizes.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>

namespace clmemlab {

FormatBar::FormatBar(QWidget *parent)
    : QWidget(parent), m_scalar(new QComboBox), m_width(new QComboBox),
      m_bigEndian(new QCheckBox(tr("Big-endian"))), m_expected(new QCheckBox(tr("Expected"))),
      m_originText(lineEdit(tr("Data starts at"), tr("origin 0"),
                            tr("The offset at which values, records and array indices begin, as "
                               "after a file's header.")))
{
    m_scalar->setAccessibleName(tr("Type"));
    m_scalar->setMaxVisibleItems(20);
    m_scalar->addItem("hex");
    for (const Scalar scalar : allOf<Scalar>())
        m_scalar->addItem(qText(nameOf(scalar)));
    m_scalar->setCurrentText("float");
    m_width->setAccessibleName(tr("Vector width"));
    for (const std::uint32_t width : vectorWidths)
        m_width->addItem(QString("×%1").arg(width), width);
    m_expected->setToolTip(
        tr("Shows the test pattern beside the bytes, and marks those that differ."));
    m_originText->setMaximumWidth(fontMetrics().height() * 6);

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QWidget *widget :
         std::initializer_list<QWidget *>{m_scalar, m_width, m_originText, m_bigEndian, m_expected})
        row->addWidget(widget);
    for (const QComboBox *box : {m_scalar, m_width})
        connect(box, &QComboBox::currentIndexChanged, this, &FormatBar::changed);
    for (const QCheckBox *box : {m_bigEndian, m_expected})
        connect(box, &QCheckBox::toggled, this, &FormatBar::changed);
    connect(m_originText, &QLineEdit::editingFinished, this, &FormatBar::takeOrigin);
}

bool FormatBar::showsRecord() const
{
    return m_scalar->currentText() == "struct";
}

ValueType FormatBar::type() const
{
    const auto scalar = fromName<Scalar>(m_scalar->currentText().toStdString());
    return scalar ? ValueType{{*scalar, m_bigEndian->isChecked()}, m_width->currentData().toUInt()}
                  : ValueType{};
}

Bytes FormatBar::elementSize() const
{
    return m_record && showsRecord() ? m_record->size : type().size();
}

Listing FormatBar::listing(Bytes rowSize) const
{
    Listing listing =
        m_record && showsRecord()
            ? recordListing(*m_record)
            : byteListing(m_scalar->currentIndex() == 0 ? std::nullopt : std::optional(type()),
                          rowSize, m_expected->isChecked());
    listing.bigEndian = m_bigEndian->isChecked();
    listing.origin = m_origin;
    return listing;
}

void FormatBar::showHex()
{
    m_scalar->setCurrentIndex(0);
}

void FormatBar::showExpected()
{
    m_expected->setChecked(true);
}

void FormatBar::showRecord(const Record &record)
{
    if (!std::exchange(m_record, record))
        m_scalar->addItem("struct");
    m_scalar->setCurrentText("struct");
    emit changed();
}

void FormatBar::alignTo(Bytes offset)
{
    if (showsRecord() && offset % elementSize() != m_origin % elementSize()) {
        m_originText->setText(QString::number((offset % elementSize()).count));
        takeOrigin();
    }
}

void FormatBar::takeOrigin()
{
    const auto origin =
        m_originText->text().trimmed().isEmpty() ? 0_B : parseSize(m_originText->text());
    if (!origin)
        emit complained(origin.error());
    else if (std::exchange(m_origin, *origin) != *origin)
        emit changed();
}

} // namespace clmemlab
