#include "ui/tab.h"

namespace rubik::ui {

std::unique_ptr<Tab> make_practice_page(Context& /*context*/) { return nullptr; }

}  // namespace rubik::ui
