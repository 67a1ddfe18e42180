#include "lab/mapping.h"
#include "lab/sizing.h"
#include "lab/timing.h"

#include <list>
#include <numeric>

namespace clmemlab {

namespace {

// As kernels/reach.cl has it.
struct Node
{
    Node *next = nullptr;
    std::uint64_t value = 0;
};

constexpr Bytes nodeSize{sizeof(Node)};
constexpr std::uint32_t listLength = 16;

// Linked lists in which every step leads into another allocation, to a random place in it.
class Lists
{
public:
    Lists(Lab &lab, MemoryKind kind, Bytes each)
        : m_lab(&lab), m_count(each / nodeSize),
          m_flat(lab.allocate(MemoryKind::Buffer, 8_B * nodes()))
    {
        for (std::uint32_t place = 0; place < listLength; ++place)
            m_regions.push_back(lab.allocate(kind, each));
        onHost([&] { link(); });
    }

    [[nodiscard]] std::uint64_t nodes() const { return m_count * listLength; }

    // The host sets the values, a kernel changes them and the host checks them. Returns the
    // seconds.
    double roundTrip(bool flattened)
    {
        const Seed seed = m_lab->nextSeed();
        const auto set = [&] {
            forEachNode(
                [&](Node &node, std::uint64_t list, std::uint64_t) { node.value = seed + list; });
        };
        const auto check = [&] {
            forEachNode([&](const Node &node, std::uint64_t list, std::uint64_t place) {
                if (node.value != (seed + list) * (place + 1))
                    throw wrongResult();
            });
        };
        const Stopwatch watch(m_lab->clock());
        if (flattened) {
            double seconds = 0;
            onHost([&] {
                seconds = secondsOf(m_lab->clock(), [&] {
                    set();
                    walkFlattened();
                    check();
                });
            });
            return seconds; // without the map, which lists on the host would not need
        }
        onHost([&] {
            noteLists();
            set();
        });
        Launch launch{
            builtInKernel("reach.cl", "walkPointers"), m_count, 0, {m_regions.front().get()}};
        std::ranges::transform(m_regions, std::back_inserter(launch.reached), &RegionPtr::get);
        m_lab->driver().run(launch);
        onHost([&] {
            noteSums();
            check();
        });
        return watch.seconds();
    }

private:
    [[nodiscard]] Node *nodesOf(std::size_t place) const
    {
        return reinterpret_cast<Node *>(m_regions[place]->hostAddress());
    }

    void onHost(const std::function<void()> &work)
    {
        std::list<Mapping> mappings;
        for (const RegionPtr &region : m_regions)
            mappings.emplace_back(*region, Range{0_B, region->size()}, Access::ReadWrite);
        work();
        std::ranges::for_each(mappings, &Mapping::unmap);
    }

    // A reproducer's lists go straight from one allocation to the next, and every value is 1.
    void noteLists() const
    {
        const Range all{0_B, nodeSize * m_count};
        for (std::size_t place = 0; place < listLength; ++place) {
            const std::uint32_t here = m_regions[place]->number();
            const bool isLast = place + 1 == listLength;
            m_lab->link().note({.action = Action::HostRamp,
                                .region = isLast ? 0 : m_regions[place + 1]->number(),
                                .other = here,
                                .range = all,
                                .stride = nodeSize,
                                .step = isLast ? 0 : nodeSize.count});
            m_lab->link().note({.action = Action::HostRamp,
                                .other = here,
                                .range = {8_B, all.size},
                                .value = 1,
                                .stride = nodeSize});
        }
    }

    void noteSums() const
    {
        for (std::size_t place = 0; place < listLength; ++place)
            m_lab->link().note({.action = Action::HostSum,
                                .other = m_regions[place]->number(),
                                .range = {8_B, nodeSize * m_count},
                                .value = (place + 1) * m_count,
                                .stride = nodeSize,
                                .concludes = place + 1 == listLength});
    }

    void link()
    {
        std::mt19937 random(m_lab->nextSeed());
        std::vector<std::uint64_t> order(m_count);
        std::iota(order.begin(), order.end(), 0);
        for (std::size_t place = 0; place < listLength; ++place) {
            std::ranges::shuffle(order, random);
            for (std::uint64_t index = 0; index < m_count; ++index)
                nodesOf(place)[index] = {place + 1 < listLength ? nodesOf(place + 1) + order[index]
                                                                : nullptr};
        }
    }

    void forEachNode(
        const std::function<void(Node &, std::uint64_t list, std::uint64_t place)> &visit) const
    {
        for (std::uint64_t list = 0; list < m_count; ++list) {
            Node *node = nodesOf(0) + list;
            for (std::uint64_t place = 0; place < listLength; ++place, node = node->next) {
                // A pointer that the driver has damaged is a wrong result, and is not followed.
                if (node < nodesOf(place) || node >= nodesOf(place) + m_count)
                    throw wrongResult();
                visit(*node, list, place);
            }
        }
    }

    void walkFlattened()
    {
        m_values.resize(nodes());
        forEachNode([&](const Node &node, std::uint64_t list, std::uint64_t place) {
            m_values[place * m_count + list] = node.value;
        });
        const Range all{0_B, m_flat->size()};
        m_lab->link().note({.action = Action::HostRamp, .range = all, .value = 1, .stride = 8_B});
        m_flat->write(0_B, bytesOf(m_values));
        m_lab->driver().run(
            {builtInKernel("reach.cl", "walkFlattened"), m_count, 0, {m_flat.get(), listLength}});
        m_flat->read(0_B, bytesOf(m_values));
        m_lab->link().note({.action = Action::HostSum,
                            .range = all,
                            .value = nodes() * (listLength + 1) / 2,
                            .stride = 8_B,
                            .concludes = true});
        forEachNode([&](Node &node, std::uint64_t list, std::uint64_t place) {
            node.value = m_values[place * m_count + list];
        });
    }

    Lab *m_lab;
    std::uint64_t m_count;
    RegionPtr m_flat;
    std::vector<RegionPtr> m_regions;
    std::vector<std::uint64_t> m_values;
};

} // namespace

void catalogue::Sharing::run(Lab &lab, MemoryKind kind)
{
    if (!isSvm(kind)) {
        lab.record(nodes, {.status = Status::Unsupported, .reason = Reason::NotForKind});
        return;
    }
    lab.measure(nodes, {}, [&](Sample &sample) {
        Lists lists(lab, kind, likelySize(lab, kind, 256_KiB, listLength * 2));
        sample.value = static_cast<double>(lists.nodes());
        for (const bool copied : {false, true}) {
            lists.roundTrip(copied);
            Sample time{.series = copied ? flattened : shared};
            setValue(time, sampleSeconds(lab.link(), 5, [&] {
                         return lists.roundTrip(copied) * 1e9 / static_cast<double>(lists.nodes());
                     }));
            lab.record(timePerNode, time);
        }
    });
}

} // namespace clmemlab
