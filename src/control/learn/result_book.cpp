#include "control/learn/result_book.h"

#include <algorithm>

namespace rubik::control {

ResultBook::~ResultBook() {
  try {
    if (job_.is_running()) finish_exchange(job_.wait());
    if (unsaved_.empty()) return;
    start_exchange();
    job_.wait();
  } catch (const std::exception&) {
    // The window has closed, so there is nowhere to say it.
  }
}

void ResultBook::add(const play::Solve& solve) { record({.added = {solve}}); }

void ResultBook::remove(std::uint64_t id) {
  const auto solve = std::ranges::find(solves_, id, &play::Solve::id);
  if (solve == solves_.end()) return;
  removed_ = *solve;
  record({.removed_ids = {id}});
}

void ResultBook::restore() {
  if (removed_) add(*std::exchange(removed_, std::nullopt));
}

void ResultBook::record(storage::ResultChanges change) {
  change.apply_to(solves_);
  sort_into_pages();
  unsaved_.push_back(std::move(change));
  wants_exchange_ = true;
}

bool ResultBook::update() {
  const bool was_busy = job_.is_running();
  if (std::optional<Exchange> exchange = job_.take()) finish_exchange(std::move(*exchange));
  if (wants_exchange_ && !job_.is_running()) start_exchange();
  return was_busy || job_.is_running();
}

void ResultBook::start_exchange() {
  wants_exchange_ = false;
  job_.start([path = path_, known = solves_, changes = unsaved_](const std::stop_token&) mutable {
    Exchange exchange{.solves = std::move(known)};
    if (changes.empty()) exchange.message = storage::load_results(path, exchange.solves).message;
    for (const storage::ResultChanges& change : changes) {
      const storage::SaveReport report = update_results(path, change, exchange.solves);
      if (!report.message.empty()) exchange.message = report.message;
      if (!report.saved) break;
      ++exchange.saved;
    }
    return exchange;
  });
}

void ResultBook::finish_exchange(Exchange exchange) {
  unsaved_.erase(unsaved_.begin(), unsaved_.begin() + static_cast<std::ptrdiff_t>(exchange.saved));
  solves_ = std::move(exchange.solves);
  for (const storage::ResultChanges& change : unsaved_) change.apply_to(solves_);
  trouble_ = std::move(exchange.message);
  sort_into_pages();
}

void ResultBook::sort_into_pages() {
  pages_ = {};
  for (const play::Solve& solve : solves_)
    pages_[solve.mirror_blocks ? 1 : 0].solves.push_back(solve);
  for (Page& each : pages_) each.statistics = statistics_of(each.solves);
}

}  // namespace rubik::control
