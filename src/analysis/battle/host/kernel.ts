import { moduleFrom } from "../../../common/webassembly.js";
import * as classes from "../kernel/classes.js";
import { type Host, useHost } from "../kernel/host.js";
import * as calls from "../kernel/index.js";
import { KERNEL_BASE64 } from "../kernel/kernel-bytes.js";
import { FixedList } from "../kernel/platform.js";

type Classes = typeof classes;
type Constructors = {
  readonly [Name in keyof Classes]: (
    ...values: ConstructorParameters<Classes[Name]>
  ) => InstanceType<Classes[Name]>;
};

/** How a list's items are stored. A record takes the room of a whole number. */
type Items = "wholes" | "shorts" | "reals";

/** The battle kernel, with a memory of its own. */
export interface Kernel {
  readonly calls: typeof calls;
  readonly create: Constructors;
  /** Roughly the memory that it holds. */
  readonly bytes: number;
  list<T>(values: ArrayLike<T>, items?: Items): FixedList<T>;
  overwrite(list: FixedList<number>, wholes: Int32Array): void;
  /** Must come before a call that may turn to the host. */
  enter(): void;
}

const constructorsBy = (make: (name: string, Class: Classes[keyof Classes]) => unknown): Constructors =>
  Object.fromEntries(Object.entries(classes).map((entry) => [entry[0], make(...entry)])) as Constructors;

const BYTES_A_RECORD = 250;

function portableKernel(host: Host): Kernel {
  let records = 0;
  const overwrite = <T>(list: FixedList<T>, values: ArrayLike<T>): FixedList<T> => {
    for (let index = 0; index < values.length; index++) list.set(index, values[index]!);
    return list;
  };
  return {
    calls,
    create: constructorsBy((_, Class) => (...values: unknown[]) => {
      records++;
      return Reflect.construct(Class, values);
    }),
    get bytes() {
      return BYTES_A_RECORD * records;
    },
    list<T>(values: ArrayLike<T>) {
      records++;
      return overwrite(new FixedList<T>(), values);
    },
    overwrite,
    enter: () => useHost(host),
  };
}

const viewsOf = ({ buffer }: WebAssembly.Memory) => ({
  wholes: new Int32Array(buffer),
  shorts: new Uint16Array(buffer),
  reals: new Float64Array(buffer),
});

function compiledKernel(module: WebAssembly.Module, host: Host): Kernel {
  const { exports } = new WebAssembly.Instance(module, { host: { ...host } });
  const memory = exports.memory as WebAssembly.Memory;
  const allocate = exports.allocate as (bytes: number) => number;
  let views = viewsOf(memory);
  function write(address: number, values: ArrayLike<unknown>, items: Items): void {
    // A memory that has grown leaves its old views empty.
    if (views.wholes.length === 0) views = viewsOf(memory);
    views[items].set(values as ArrayLike<number>, address / views[items].BYTES_PER_ELEMENT);
  }
  return {
    calls: { ...exports } as unknown as typeof calls,
    create: constructorsBy((name) => exports[`new${name}`]),
    get bytes() {
      return allocate(0);
    },
    list<T>(values: ArrayLike<T>, items: Items = "wholes") {
      const address = allocate(values.length * views[items].BYTES_PER_ELEMENT);
      write(address, values, items);
      return address as unknown as FixedList<T>;
    },
    overwrite: (list, wholes) => write(list as unknown as number, wholes, "wholes"),
    enter() {},
  };
}

/** `null` where this JavaScript engine cannot run it. */
let compiled: WebAssembly.Module | null | undefined;

/** In WebAssembly, if that is wanted and can run. The host's methods are called without their object. */
export function newKernel(host: Host, wantsWebAssembly = true): Kernel {
  if (compiled === undefined) compiled = moduleFrom(KERNEL_BASE64);
  try {
    if (compiled && wantsWebAssembly) return compiledKernel(compiled, host);
  } catch (error) {
    // A browser allows only so many memories at once, and each situation among a file's scenarios has a kernel.
    if (!(error instanceof RangeError)) throw error;
  }
  return portableKernel(host);
}
