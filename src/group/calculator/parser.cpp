#include "group/calculator/parser.h"

#include <algorithm>

#include "group/calculator/functions.h"
#include "rubik/notation/algorithm.h"

namespace rubik::group {
namespace {

using NodeType = Node::Type;

/// Beside a cycle, "(5)" is a fixed facet and not the number 5.
void mark_fixed_facets(std::vector<Node>& factors) {
  const auto mark = [](Node& factor, const Node& neighbour) {
    if (neighbour.type == NodeType::Cycle && factor.type == NodeType::Brackets &&
        factor.operands[0].type == NodeType::Number) {
      factor.type = NodeType::Cycle;
    }
  };
  for (std::size_t i = 1; i < factors.size(); ++i) mark(factors[i], factors[i - 1]);
  for (std::size_t i = factors.size() - 1; i > 0; --i) mark(factors[i - 1], factors[i]);
}

class Parser {
 public:
  explicit Parser(std::span<const Token> tokens) : tokens_(tokens) {}

  Node whole() {
    Node node = relation();
    if (peek().type == Token::Type::End) return node;
    if (sees(":=")) fail(peek().range, tr("only a name can stand before :="), tr("write X := R U"));
    if (sees(",")) {
      fail(peek().range, tr("unexpected comma"), tr("a product is written with spaces"));
    }
    if (sees(")") || sees("]") || sees(">")) {
      fail(peek().range, tr("this {bracket} closes nothing", "bracket"_a = peek().text));
    }
    fail(peek().range, unexpected(peek()));
  }

 private:
  const Token& peek(std::size_t ahead = 0) const {
    return tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
  }
  bool sees(std::string_view symbol, std::size_t ahead = 0) const { return peek(ahead).is(symbol); }
  bool accept(std::string_view symbol) {
    const bool seen = sees(symbol);
    if (seen) ++next_;
    return seen;
  }

  static std::string unexpected(const Token& token) {
    if (token.type == Token::Type::Number) return tr("unexpected number");
    if (token.type == Token::Type::Name) return tr("unexpected name");
    if (token.type == Token::Type::String) return tr("unexpected text");
    return tr("unexpected \"{symbol}\"", "symbol"_a = token.text);
  }

  /// A node that runs from `begin` to the last token taken.
  Node make(NodeType type, std::uint32_t begin, std::vector<Node> operands) const {
    return {type, {begin, tokens_[next_ - 1].range.end}, {}, std::move(operands)};
  }

  template <typename... Operands>
  Node make(NodeType type, std::uint32_t begin, Operands... operands) const {
    std::vector<Node> nodes;
    (nodes.push_back(std::move(operands)), ...);
    return make(type, begin, std::move(nodes));
  }

  Node flat(NodeType type, std::vector<Node> operands) const {
    const std::uint32_t begin = operands[0].range.begin;
    return operands.size() == 1 ? std::move(operands[0]) : make(type, begin, std::move(operands));
  }

  Node nested(Node (Parser::*rule)()) {
    if (++depth_ > notation::kMaxNesting) {
      refuse(peek().range, tr_n("more than {count} level of nesting",
                                "more than {count} levels of nesting", notation::kMaxNesting));
    }
    Node node = (this->*rule)();
    --depth_;
    return node;
  }

  Node relation() {
    const std::uint32_t begin = peek().range.begin;
    Node left = images();
    for (const auto& [symbol, type] :
         {std::pair{"==", NodeType::Equal}, {"!=", NodeType::Unequal}, {"in", NodeType::In}}) {
      if (accept(symbol)) return make(type, begin, std::move(left), images());
    }
    return left;
  }

  Node images() {
    const std::uint32_t begin = peek().range.begin;
    Node subject = sum();
    if (!sees("<") || !sees("<", 1)) return subject;
    const Token opening{Token::Type::Symbol, {peek().range.begin, peek(1).range.end}, "<<"};
    next_ += 2;
    std::vector<Node> operands;
    operands.push_back(std::move(subject));
    do {
      operands.push_back(sum());
    } while (accept(","));
    if (operands.size() < 3 || operands.size() > 4 || !accept(">") || !accept(">")) {
      fail(opening.range, tr("<< needs a start, a count, a step and >>"),
           tr("write F << 0,48,1>>"));
    }
    return make(NodeType::Images, begin, std::move(operands));
  }

  Node sum() {
    std::vector<Node> terms;
    do {
      const std::uint32_t begin = peek().range.begin;
      terms.push_back(accept("-") ? make(NodeType::Negation, begin, product()) : product());
    } while (accept("+") || sees("-"));
    return flat(NodeType::Sum, std::move(terms));
  }

  Node product() {
    std::vector<Node> factors;
    factors.push_back(power());
    while (true) {
      const std::uint32_t begin = peek().range.begin;
      if (accept("/")) {
        factors.push_back(make(NodeType::Divisor, begin, power()));
      } else if (accept("*") || peek().type == Token::Type::Name || sees("(") || sees("[")) {
        factors.push_back(power());
      } else if (peek().type == Token::Type::Number) {
        fail(peek().range, tr("a number cannot follow without a sign"),
             tr("a power is R^2, a product of numbers 2 * 3, and a cycle (2 3)"));
      } else {
        break;
      }
    }
    mark_fixed_facets(factors);
    return flat(NodeType::Product, std::move(factors));
  }

  Node primed(Node node) {
    const std::uint32_t begin = node.range.begin;
    std::size_t primes = 0;
    while (accept("'")) ++primes;
    if (primes == 0) return node;
    return make(primes % 2 == 0 ? NodeType::Brackets : NodeType::Inverse, begin, std::move(node));
  }

  Node raised(Node base) {
    const std::uint32_t begin = base.range.begin;
    if (!accept("^")) return base;
    return make(NodeType::Power, begin, std::move(base), nested(&Parser::exponent));
  }

  Node factorial() {
    const std::uint32_t begin = peek().range.begin;
    Node node = primary();
    if (accept("!")) return make(NodeType::Factorial, begin, std::move(node));
    return node;
  }

  Node power() { return primed(raised(primed(factorial()))); }

  Node exponent() {
    const std::uint32_t begin = peek().range.begin;
    if (accept("-")) return make(NodeType::Negation, begin, raised(factorial()));
    accept("+");
    return raised(factorial());
  }

  Node primary() {
    const Token& token = peek();
    if (sees("(")) return sees_cycle() ? cycle() : nested(&Parser::brackets);
    if (sees("[")) return nested(&Parser::square_brackets);
    if (sees("<")) return nested(&Parser::generated);
    if (token.type == Token::Type::End) fail(token.range, tr("something is missing at the end"));
    if (token.type == Token::Type::Symbol) {
      fail(token.range, tr("something is missing before \"{symbol}\"", "symbol"_a = token.text));
    }
    const Function* function =
        token.type == Token::Type::Name ? find_function(token.text) : nullptr;
    if (function != nullptr && (!function->shares_name || sees("(", 1))) {
      return nested(&Parser::call);
    }
    ++next_;
    if (token.type == Token::Type::Number) return {NodeType::Number, token.range, token.text};
    const NodeType type = token.type == Token::Type::Name ? NodeType::Name : NodeType::String;
    return {type, token.range, token.text};
  }

  bool sees_cycle() const {
    return sees(")", 1) || (peek(1).type == Token::Type::Number &&
                            (peek(2).type == Token::Type::Number || sees(",", 2)));
  }

  Node cycle() {
    const Token& opening = tokens_[next_++];
    std::vector<Node> facets;
    while (peek().type == Token::Type::Number) {
      facets.push_back(primary());
      accept(",");
    }
    return enclosed(NodeType::Cycle, opening, ")", std::move(facets));
  }

  /// Takes the closing bracket, which must come next.
  template <typename... Operands>
  Node enclosed(NodeType type, const Token& opening, std::string_view closing,
                Operands... operands) {
    if (accept(closing)) return make(type, opening.range.begin, std::move(operands)...);
    if (peek().type == Token::Type::End) {
      fail(opening.range, tr("this {bracket} is never closed", "bracket"_a = opening.text),
           tr("add a {bracket}", "bracket"_a = closing));
    }
    fail(peek().range, unexpected(peek()), tr("a {bracket} belongs here", "bracket"_a = closing));
  }

  std::vector<Node> list(std::string_view closing) {
    std::vector<Node> items;
    if (sees(closing)) return items;
    do {
      items.push_back(relation());
    } while (accept(","));
    return items;
  }

  Node brackets() {
    const Token& opening = tokens_[next_++];
    return enclosed(NodeType::Brackets, opening, ")", relation());
  }

  Node square_brackets() {
    const Token& opening = tokens_[next_++];
    Node first = relation();
    const NodeType type = sees(":") ? NodeType::Conjugate : NodeType::Commutator;
    if (!accept(",") && !accept(":")) {
      fail(peek().range, tr("a comma belongs here"),
           tr("a commutator is [R, U], a conjugate [R: U]"));
    }
    return enclosed(type, opening, "]", std::move(first), relation());
  }

  Node generated() {
    const Token& opening = tokens_[next_++];
    return enclosed(NodeType::Generated, opening, ">", list(">"));
  }

  Node call() {
    const Token& name = tokens_[next_++];
    const Function& function = *find_function(name.text);
    const std::string usage = tr("write {usage}", "usage"_a = tr(function.usage));
    const Token& opening = peek();
    if (!accept("(")) fail(name.range, tr("{name} is a function", "name"_a = name.text), usage);
    Node node = enclosed(NodeType::Call, opening, ")", list(")"));
    node.range.begin = name.range.begin;
    node.text = name.text;
    if (node.operands.size() < function.min_arguments) {
      fail(node.range, tr("too few arguments for {function}", "function"_a = name.text), usage);
    }
    if (node.operands.size() > function.max_arguments) {
      fail(node.operands[function.max_arguments].range,
           tr("too many arguments for {function}", "function"_a = name.text), usage);
    }
    return node;
  }

  std::span<const Token> tokens_;
  std::size_t next_ = 0;
  std::size_t depth_ = 0;
};

}  // namespace

Node parse_expression(std::span<const Token> tokens) { return Parser{tokens}.whole(); }

}  // namespace rubik::group
