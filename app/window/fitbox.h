#pragma once

#include "model/volume.h"

#include <QWidget>

class QPushButton;

namespace clmemlab {

// Asks whether an array fits.
class FitBox : public QWidget
{
    Q_OBJECT

public:
    explicit FitBox(QWidget *parent = nullptr);
    [[nodiscard]] QPushButton *button() const { return m_button; }

signals:
    void asked(const clmemlab::Volume &volume);

private:
    QPushButton *m_button;
};

} // namespace clmemlab
