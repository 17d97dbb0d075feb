#include "fuzz/rapidcheck_testing.h"

#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

namespace fxsmith {
namespace {

// More than a small program takes. Any further choices are 0.
constexpr size_t kChoicesInACase = 600;
// A case has thousands of shrinks, and the reducer does better on what is left.
constexpr int kShrinkBudget = 200;

class ListedChoices final : public Choices {
 public:
  explicit ListedChoices(const std::vector<uint32_t>& list) : list_(list) {}
  uint64_t below(uint64_t count) override {
    return next_ < list_.size() ? list_[next_++] % count : 0;
  }

 private:
  const std::vector<uint32_t>& list_;
  size_t next_ = 0;
};

rc::Gen<std::vector<uint32_t>> choice_lists(int& shrinks_left) {
  using List = std::vector<uint32_t>;
  return [&shrinks_left](const rc::Random& random, int /*size*/) {
    rc::Random source = random;
    List list(kChoicesInACase);
    for (uint32_t& choice : list) choice = static_cast<uint32_t>(source.next());
    return rc::shrinkable::shrinkRecur(std::move(list), [&shrinks_left](const List& longer) {
      const auto halves = [](uint32_t choice) { return rc::shrink::towards(choice, 0U); };
      return rc::seq::takeWhile(
          rc::seq::concat(rc::shrink::removeChunks(longer),
                          rc::shrink::eachElement(longer, halves)),
          [&shrinks_left](const List& /*shrunk*/) { return shrinks_left-- > 0; });
    });
  };
}

}  // namespace

std::optional<std::string> falsify(const Property& property, int runs, uint64_t seed) {
  std::optional<std::string> smallest;
  int shrinks_left = kShrinkBudget;
  const auto testable = [&] {
    const std::vector<uint32_t> list = *choice_lists(shrinks_left);
    ListedChoices choices(list);
    std::optional<std::string> failure;
    try {
      failure = property(choices);
    } catch (const std::exception& error) {
      failure = error.what();
    }
    if (failure) smallest = failure;
    return !failure;
  };
  rc::detail::TestParams params;
  params.seed = seed;
  params.maxSuccess = runs;
  rc::detail::TestListenerAdapter silent;
  rc::detail::checkTestable(testable, rc::detail::TestMetadata{}, params, silent);
  return smallest;
}

}  // namespace fxsmith
