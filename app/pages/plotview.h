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

    void setPlot(const Plot &plot, const QString &source);

private:
    [[nodiscard]] Page picture() const { return {{m_canvas->plot()}, m_source}; }
    void save();

    QLabel *m_title;
    QLabel *m_explanation;
    Canvas *m_canvas;
    QString m_source;
};

} // namespace clmemlab
