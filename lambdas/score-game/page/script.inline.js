// The page works without this. It adds printing and dropping files, and sends the entry form without leaving it.
const byId = (id) => document.getElementById(id);

document.documentElement.classList.add('scripted');
byId('print')?.addEventListener('click', () => print());
byId('print')?.removeAttribute('hidden');
if (byId('entry')) enhance(byId('entry'));

function enhance(form) {
  const { text, file, token } = form.elements;
  const record = form.querySelector('[value=record]');
  const hasFiles = (event) => event.dataTransfer.types.includes('Files');
  let isBusy = false;

  function choose(files) {
    if (files) file.files = files;
    else file.value = '';
    byId('unchoose').hidden = file.files.length === 0;
  }

  function tell(message) {
    const alert = Object.assign(document.createElement('p'), { className: 'bad', role: 'alert', textContent: message });
    byId('result').replaceChildren(alert);
    showResult();
  }

  // Someone who has gone on typing keeps their place.
  function showResult() {
    if (document.activeElement !== text) byId('result').focus();
  }

  /** A browser cannot read a file that has changed since it was chosen, and `fetch` would blame the network. */
  async function findChangedFile() {
    for (const each of file.files)
      if (
        !(await each
          .slice(0, 1)
          .arrayBuffer()
          .catch(() => false))
      )
        return each;
  }

  async function send(button) {
    const [body, sentText, sentFile] = [new FormData(form, button), text.value, file.files[0]];
    const changed = await findChangedFile();
    if (changed) {
      choose();
      return tell(`${changed.name} has changed since you chose it. Choose it again.`);
    }
    const reply = await fetch(form.getAttribute('action'), { method: 'POST', body });
    const fresh = new DOMParser().parseFromString(await reply.text(), 'text/html');
    if (!fresh.getElementById('result'))
      return tell('The server could not take this just now. Try again: a sheet is never recorded twice.');
    byId('result').replaceWith(fresh.getElementById('result'));
    form.elements.sending.value = fresh.querySelector('[name=sending]').value;
    if (reply.ok && button === record) {
      // Only what was sent is cleared.
      if (text.value.startsWith(sentText)) text.value = text.value.slice(sentText.length).trimStart();
      if (file.files[0] === sentFile) choose();
      follow(fresh);
    }
    showResult();
  }

  /** The page moves on to the league and game of the record, and a correction is over. */
  function follow(fresh) {
    for (const part of ['#header', '.top', '#notice', '[name=league]', '[name=game]'])
      document.querySelector(part).replaceWith(fresh.querySelector(part));
    for (const hidden of form.querySelectorAll('[name=id], [name=fileName]')) hidden.remove();
    [form.elements.newLeague.value, file.multiple] = ['', true];
    history.replaceState(null, '', document.querySelector('#header .main').href);
  }

  file.addEventListener('change', () => choose(file.files));
  byId('unchoose').addEventListener('click', () => choose());
  // Enter would press the form's first button, which only scores.
  token.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    form.requestSubmit(record);
  });
  addEventListener('dragover', (event) => hasFiles(event) && event.preventDefault());
  addEventListener('drop', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    choose(event.dataTransfer.files);
    form.requestSubmit();
  });

  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    if (isBusy) return;
    // After a record the form is empty, so a second click must leave the confirmation where it is.
    if (text.value.trim() === '' && file.files.length === 0) {
      if (!byId('result').querySelector('.good')) tell('Type a game, or choose a file.');
      return;
    }
    isBusy = true;
    byId('progress').textContent = event.submitter === record ? 'Recording...' : 'Scoring...';
    await send(event.submitter).catch(() =>
      tell('The server could not be reached. Try again: a sheet is never recorded twice.'),
    );
    isBusy = false;
    byId('progress').textContent = '';
  });
}
