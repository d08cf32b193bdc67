#include <nlohmann/json.hpp>

#include "cli/commands/commands.h"
#include "cli/solving/search_context.h"
#include "i18n/words.h"
#include "rubik/storage/paths.h"
#include "storage/tables/finder_files.h"

namespace rubik::cli {
namespace {

class TablesCommand final : public Command {
 public:
  Description description() const override {
    return {"tables", tr("Show, build or remove the solvers' tables"),
            tr("A search builds what it needs, so this only does the work beforehand. The large\n"
               "and the huge tables are built on request alone, and then used. A huge one needs\n"
               "8 GB of free memory. `build` also checks the tables that are there, and replaces\n"
               "a damaged one.\n\n"
               "  rubik-cli tables build\n"
               "  rubik-cli tables build --size large --metric htm")};
  }

  void declare(Options& options) override {
    options.choice("ACTION", {"status", "build", "clear"}, action_, tr("What to do"));
    options.choice("--size", {"small", "default", "large", "huge"}, size_,
                   tr("The largest tables to build (default: default)"));
    options.choice("--metric", {"htm", "qtm"}, metric_, tr("Build for one metric (default: both)"));
    options.number("--threads", {1, 1024}, threads_, tr("How many cores to use (default: all)"));
  }

  Status run(Console& console) override {
    if (action_ != "build" && !(size_.empty() && metric_.empty())) {
      throw Failure{Status::BadUsage, tr("--size and --metric go with \"tables build\" alone")};
    }
    SearchContext context{console, threads_};
    if (action_ == "build") build(context);
    if (action_ == "clear") {
      if (const auto problem = context.solvers().clear()) throw Failure{Status::BadInput, *problem};
    }
    show(console, context.solvers());
    return Status::Done;
  }

 private:
  std::vector<solver::TableId> wanted() const {
    using enum solver::TableSize;
    solver::TableSize largest = Default;
    if (size_ == "large") largest = Large;
    if (size_ == "huge") largest = Huge;
    std::vector<solver::TableId> ids{solver::TableId::TwoPhase};
    for (const solver::Metric metric : {solver::Metric::HalfTurn, solver::Metric::QuarterTurn}) {
      if (metric_ == (metric == solver::Metric::HalfTurn ? "qtm" : "htm")) continue;
      ids.push_back(optimal_table(metric, Small));
      if (size_ != "small") ids.push_back(optimal_table(metric, largest));
    }
    return ids;
  }

  void build(SearchContext& context) const {
    for (const solver::TableId id : wanted()) {
      if (auto problem = context.build(id)) throw Failure{Status::LimitReached, *problem};
      if (context.stop().stop_requested()) {
        throw Failure{Status::LimitReached, tr("interrupted; the finished tables are kept")};
      }
      // Lets go of the table, so that there is never more than one in memory.
      context.solvers().release(id);
    }
  }

  static void show(Console& console, const storage::Solvers& solvers) {
    const std::string folder = storage::utf8_of(solvers.folder());
    std::string text = tr("folder: {folder}", "folder"_a = folder);
    Json tables = Json::array();
    std::vector<solver::TableId> ids{solver::kTableIds.begin(), solver::kTableIds.end()};
    for (const solver::TableId id : solver::kHugeTableIds) ids.push_back(id);
    for (const solver::TableId id : ids) {
      const storage::TableStatus status = solvers.status(id);
      const solver::TableInfo& info = status.info;
      text += fmt::format("\n{:<12}{:>8}  {}", info.name, size_in_words(info.bytes),
                          status.is_built() ? tr_in("table", "built")
                                            : tr("missing (about {time} to build)",
                                                 "time"_a = time_in_words(info.build_seconds)));
      tables.push_back({{"name", info.name},
                        {"version", info.version},
                        {"bytes", info.bytes},
                        {"built", status.is_built()}});
    }
    const std::uint64_t found = storage::FinderFiles{solvers.folder(), {}}.bytes();
    if (found > 0) {
      text += fmt::format("\n{:<12}{:>8}  {}", "finder", size_in_words(found),
                          tr("kept from slow searches"));
    }
    console.result(text, {{"folder", folder}, {"tables", tables}, {"finder_bytes", found}});
  }

  std::string action_ = "status";
  std::string size_;
  std::string metric_;
  std::optional<std::uint64_t> threads_;
};

}  // namespace

std::unique_ptr<Command> tables_command() { return std::make_unique<TablesCommand>(); }

}  // namespace rubik::cli
