// The types of the expressions in a C++ file, as far as its own declarations show them.

import type { SyntaxNode } from "@lezer/common";
import { ancestors, children, descendants, type TextOf } from "../syntax.js";
import { elementOf, typeOfName, type Variable } from "../types.js";

/** The words of a type whose size cannot depend on n. Words in capitals are constants. */
const FIXED =
  /^(std|const|(un)?signed|short|long|int|char|bool|float|double|void|size_t|_*u?int\d+(_t)?|pair|tuple|optional|array|bitset|[A-Z_\d]{2,}|\d)$/;
const SCOPES = [
  "CompoundStatement",
  "FunctionDefinition",
  "LambdaExpression",
  "ForStatement",
  "ForRangeLoop",
];
const DECLARATIONS =
  /^(Field|(Optional)?Parameter)?Declaration$|^FunctionDefinition$|^ForRangeLoop$/;
const TYPES = /Type(Identifier|Specifier)?$|^(TypeSize|auto|StructSpecifier|EnumSpecifier)$/;

export class CppTypes {
  readonly #variables: (Variable & { node: SyntaxNode; isFunction: boolean })[];
  readonly #aliases = new Map<string, string>();
  /** The file's own enums, and its structs that hold no container. */
  readonly #fixed: string[] = [];
  readonly #classes: string[] = [];
  /** The macros that stand for more than a name or a number. The syntax tree does not show their code. */
  readonly macros: string[] = [];

  constructor(
    root: SyntaxNode,
    readonly text: TextOf,
  ) {
    for (const [, name = "", body = ""] of text(root).matchAll(/^\s*#\s*define\s+(\w+)(.*)/gm)) {
      this.#aliases.set(name, this.#expanded(body.trim()));
      if (!/^[\w\s-]*$/.test(body)) this.macros.push(name);
    }
    for (const node of descendants(root, "AliasDeclaration", "TypeDefinition")) {
      const [, one, other] = children(node);
      const [name, type] = node.name === "TypeDefinition" ? [node.lastChild, one] : [one, other];
      this.#aliases.set(text(name), this.#expanded(text(type)));
    }
    this.#variables = descendants(root, "Identifier", "FieldIdentifier").flatMap(
      (node) => this.#variableAt(node) ?? [],
    );
    for (const node of descendants(root, "EnumSpecifier", "StructSpecifier", "ClassSpecifier")) {
      const name = text(node.getChild("TypeIdentifier"));
      const fields = descendants(node, "FieldIdentifier").map((field) => this.declaredBy(field));
      this.#classes.push(name);
      if (!fields.some((type) => this.isContainer(type?.replace(/(\[\])+$/, ""))))
        this.#fixed.push(name);
    }
  }

  /** Whether copying or comparing a value of this type may take longer on a larger board. */
  isContainer(type = ""): boolean {
    const words = /(\*|\[\])$/.test(type) ? [] : (type.match(/\w+/g) ?? []);
    return words.some((word) => !FIXED.test(word) && !this.#fixed.includes(word));
  }

  /** The type of the variable that `name` declares. */
  declaredBy(name: SyntaxNode | null | undefined): string | undefined {
    return this.#variables.find(({ node }) => node.from === name?.from)?.type();
  }

  /** Any other kind of expression is taken for a number, since a container in it is doubted itself. */
  of(node: SyntaxNode | null | undefined): string | undefined {
    const parts = children(node).filter(({ name }) => /\w/.test(name));
    switch (node?.name) {
      case undefined:
        return undefined;
      case "Identifier":
        return this.declaredBy(node) ?? typeOfName(this.#variables, this.text(node), node);
      case "this":
        return `${this.#classes.find((name) => !this.#fixed.includes(name))}*`;
      case "FieldExpression":
        // The `first` or `second` of a pair counts as the whole pair.
        return /^(first|second)$/.test(this.text(parts[1]))
          ? (typeOfName(this.#variables, this.text(parts[1])) ??
              this.of(parts[0])?.replace(/\*$/, ""))
          : typeOfName(this.#variables, this.text(parts[1]));
      case "SubscriptExpression":
        return this.#elementOf(parts[0]);
      case "PointerExpression":
        return this.text(node).startsWith("&")
          ? `${this.of(parts[0])}*`
          : this.#elementOf(parts[0]);
      case "ParenthesizedExpression":
      case "ConditionalExpression":
        return this.of(parts.at(-1));
      case "CallExpression": {
        const { name, receiver, isOwn } = this.calleeOf(node);
        if (isOwn) return typeOfName(this.#variables, name, node);
        if (/^(at|back|front|top)$/.test(name)) return this.#elementOf(receiver);
        return name === "find" ? `${this.#elementOf(receiver)}*` : "int";
      }
      default:
        return "int";
    }
  }

  /** `isOwn` is whether the call is of the file's own code, in which ticks count the steps. */
  calleeOf(call: SyntaxNode | undefined): {
    name: string;
    receiver?: SyntaxNode | null;
    isOwn: boolean;
  } {
    const callee = call?.name === "CallExpression" ? call.firstChild : undefined;
    const receiver = callee?.name === "FieldExpression" ? callee.firstChild : undefined;
    const name = /\w*$/.exec(this.text(callee).replace(/<[\w ,]*>$/, ""))?.[0] ?? "";
    const isOnOwn = receiver
      ? receiver.name === "this" ||
        this.#classes.includes(this.of(receiver)?.replace("*", "") ?? "")
      : !this.text(callee).startsWith("std::");
    const isDeclared = this.#variables.some((each) => each.isFunction && each.name === name);
    const isConstructor = this.#classes.includes(name);
    return {
      name,
      receiver,
      isOwn: isConstructor ? this.#fixed.includes(name) : isOnOwn && isDeclared,
    };
  }

  #elementOf(node: SyntaxNode | null | undefined): string | undefined {
    const type = this.of(node);
    return type?.endsWith("string") ? "char" : elementOf(type);
  }

  #expanded(type: string): string {
    return type.replaceAll(/\w+/g, (word) => this.#aliases.get(word) ?? word);
  }

  /** The variable or function that `node` declares, if it is the name in a declaration. */
  #variableAt(
    node: SyntaxNode,
  ): (Variable & { node: SyntaxNode; isFunction: boolean }) | undefined {
    let [declarator, suffix] = [node, ""];
    for (; declarator.parent?.name.endsWith("Declarator"); declarator = declarator.parent) {
      const { name, from } = declarator.parent;
      if (/^(Init|Array)/.test(name) && from !== declarator.from) return undefined;
      suffix += { ArrayDeclarator: "[]", PointerDeclarator: "*" }[name] ?? "";
    }
    const declaration = declarator.parent;
    const written = children(declaration).filter(({ name }) => TYPES.test(name));
    const isName =
      declarator.prevSibling?.name === "," ||
      written.at(-1)?.to === declarator.prevSibling?.to ||
      declarator.prevSibling?.name === "const";
    if (!declaration || !DECLARATIONS.test(declaration.name) || !isName) return undefined;

    const isLoop = declaration.name === "ForRangeLoop";
    const value = isLoop
      ? declarator.nextSibling
      : declarator.name === "InitDeclarator"
        ? declarator.lastChild
        : undefined;
    const scope = ancestors(isLoop ? node : declaration, ...SCOPES).at(-1);
    const type = this.#expanded(written.map(this.text).join(" "));
    const inferred = (): string | undefined => (isLoop ? this.#elementOf(value) : this.of(value));
    return {
      node,
      name: this.text(node),
      scope,
      from: value?.to ?? node.to,
      isFunction:
        (!scope && node.parent?.name === "FunctionDeclarator") ||
        value?.name === "LambdaExpression",
      type: () =>
        value?.name === "LambdaExpression"
          ? "int"
          : type === "auto" && value
            ? inferred()
            : type + suffix,
    };
  }
}
