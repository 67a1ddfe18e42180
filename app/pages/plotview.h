#pragma once

#include "plots/canvas.h"
#include "report/page.h"

class QLabel;

namespace clmemlab {

// A plot with its title, its explanation, and Copy and Save.
class PlotView : public QWidget
{
    Q_OBJECT

public:
    explicit PlotView(QWidget *parent = nullptr);

    void setPlot(const Plot &plot, const Page &picture);

private:
    void save();

    QLabel *m_title;
    QLabel *m_explanation;
    Canvas *m_canvas;
    Page m_picture; // what Copy and Save give
};

} // namespace clmemlab
