export type Parts = typeof import('./parts');

class Loader {
  parts = $state.raw<Parts>();
  failed = $state(false);

  load = async (): Promise<void> => {
    try {
      this.parts ??= await import('./parts');
    } catch {
      this.failed = true;
    }
  };
}

export const loader = new Loader();
