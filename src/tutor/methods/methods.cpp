#include "tutor/methods/methods.h"

#include "tutor/methods/beginner/beginner.h"
#include "tutor/methods/cfop/cfop.h"

namespace rubik::tutor {

std::vector<std::shared_ptr<const Method>> methods(const cfop::Algorithms& algorithms) {
  return {beginner_method(), cfop::make_method(cfop::Looks::Two, algorithms),
          cfop::make_method(cfop::Looks::One, algorithms)};
}

std::shared_ptr<const Method> method_with_id(std::string_view id,
                                             const cfop::Algorithms& algorithms) {
  for (std::shared_ptr<const Method>& method : methods(algorithms)) {
    if (method->description().id == id) return std::move(method);
  }
  return nullptr;
}

}  // namespace rubik::tutor
