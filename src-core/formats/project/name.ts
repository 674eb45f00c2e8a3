export const PROJECT_FILE = 'mazewright.json'
