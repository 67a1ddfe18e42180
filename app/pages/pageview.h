#pragma once

#include "report/page.h"

#include <QScrollArea>

class QVBoxLayout;

namespace clmemlab {

// The same page in the user's language, and in that of files.
struct Wordings
{
    Page onScreen{};
    Page inFiles{};
};

Wordings wordingsOf(const std::function<Page()> &build);

// Shows a Page as a scrolling column. Blocks that stay keep their widgets, and so their zoom,
// selection and focus, while results stream in.
class PageView : public QScrollArea
{
    Q_OBJECT

public:
    explicit PageView(QWidget *parent = nullptr);

    void setPage(const Wordings &page);
    // What a picture of the page shows.
    [[nodiscard]] const Page &page() const { return m_page; }
    // Stays above every page.
    void setHeader(QWidget *header);
    // What the user last picked in the page's Choice.
    [[nodiscard]] const QString &choice() const { return m_choice; }

signals:
    void choiceChanged();
    void lookedUp(const clmemlab::Lookup &lookup);

private:
    struct Shown
    {
        Block block;
        QWidget *widget;
    };

    QWidget *create(const Block &block);
    QWidget *choiceBox(const Choice &choice);

    QVBoxLayout *m_column;
    std::vector<Shown> m_shown;
    QString m_choice;
    Page m_page;
};

} // namespace clmemlab
