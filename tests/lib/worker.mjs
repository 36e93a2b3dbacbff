export default function work(job) {
  if (job === 'spin') for (;;);
  if (job === 'slow') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
  if (job === 'exit') process.exit(1);
  if (job === 'fail later') {
    setTimeout(() => {
      throw new Error('Failed while idle');
    }, 50);
  }
  return job;
}
