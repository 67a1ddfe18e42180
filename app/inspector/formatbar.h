#pragma once

#include "inspect/listing.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace clmemlab {

// How bytes are read: type, vector width, byte order, and where the data begins.
class FormatBar : public QWidget
{
    Q_OBJECT
public:
    explicit FormatBar(QWidget *parent = nullptr);

    // Bytes, when only hex is shown.
    [[nodiscard]] ValueType type() const;
    [[nodiscard]] Bytes origin() const { return m_origin; }
    [[nodiscard]] Bytes elementSize() const;
    [[nodiscard]] bool showsRecord() const;
    [[nodiscard]] Listing listing(Bytes rowSize) const;

    void showHex();
    void showExpected();
    void showRecord(const Record &record);
    // So that a record begins here.
    void alignTo(Bytes offset);

signals:
    void changed();
    void complained(const QString &why);

private:
    void takeOrigin();

    QComboBox *m_scalar;
    QComboBox *m_width;
    QCheckBox *m_bigEndian;
    QCheckBox *m_expected;
    QLineEdit *m_originText;
    Bytes m_origin;
    std::optional<Record> m_record;
};

} // namespace clmemlab
