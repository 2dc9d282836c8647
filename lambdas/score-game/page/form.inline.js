// The page works without this. It adds dropping a file, and keeps the file and token in place between tries.
const form = document.getElementById('entry');

if (form) {
  const { text, file, nonce, league, token } = form.elements;
  const record = form.querySelector('[value=record]');
  const hasFiles = (event) => event.dataTransfer.types.includes('Files');
  const tell = (message) => {
    const alert = Object.assign(document.createElement('p'), { className: 'bad', role: 'alert', textContent: message });
    document.getElementById('result').replaceChildren(alert);
  };

  text.addEventListener('input', () => {
    file.value = '';
  });
  file.addEventListener('change', () => {
    text.value = '';
  });
  // Enter would press the form's first button, which only scores.
  for (const field of [league, token]) {
    field.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter') return;
      event.preventDefault();
      form.requestSubmit(record);
    });
  }

  addEventListener('dragover', (event) => hasFiles(event) && event.preventDefault());
  addEventListener('drop', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    if (event.dataTransfer.files.length > 1) return tell('Drop one file at a time.');
    [file.files, text.value] = [event.dataTransfer.files, ''];
    form.requestSubmit();
  });

  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    try {
      const reply = await fetch(form.getAttribute('action'), {
        method: 'POST',
        body: new FormData(form, event.submitter),
      });
      const fresh = new DOMParser().parseFromString(await reply.text(), 'text/html');
      if (!fresh.getElementById('result')) return tell(`The server answered ${reply.status}. Try again in a moment.`);
      for (const id of ['lists', 'result']) document.getElementById(id).replaceWith(fresh.getElementById(id));
      if (reply.ok && event.submitter === record) {
        [text.value, file.value, nonce.value] = ['', '', fresh.querySelector('[name=nonce]').value];
      }
      document.getElementById('result').focus();
    } catch {
      tell('The server could not be reached. Try again: a game is never recorded twice.');
    }
  });
}
